// The state already holds the picture; this adds the words that nothing collides with.
#include "games/invaders/view.h"

void invaders_draw(const Invaders *game)
{
    __builtin_memcpy(trs80_video, game->screen, sizeof trs80_video);
    if (game->asking == INVADERS_AT_START)
        blocks_print(trs80_video + BLOCK_AT(10, 22), "PRESS SPACE TO START");
    else if (game->asking == INVADERS_AT_END)
        blocks_print(trs80_video + BLOCK_AT(0, 27), "GAME OVER");
}
