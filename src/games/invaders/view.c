// The state already holds the picture; this adds the words that nothing collides with.
#include "games/invaders/view.h"

void invaders_write_codes(const Invaders *game, uint8_t *codes)
{
    __builtin_memcpy(codes, game->screen, sizeof game->screen);
    if (game->asking == INVADERS_AT_START)
        blocks_print(codes + BLOCK_AT(10, 22), "PRESS SPACE TO START");
    else if (game->asking == INVADERS_AT_END)
        blocks_print(codes + BLOCK_AT(0, 27), "GAME OVER");
}
