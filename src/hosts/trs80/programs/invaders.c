// Invaders and Arcade on a TRS-80.
#include "hosts/z80/games/invaders.h"
#include "games/invaders/arcade_blocks.h"

// Drawn in video memory itself, it would flicker.
static void draw_arcade(const Arcade *game)
{
    arcade_write_codes(game, invaders_game.screen);
    __builtin_memcpy(trs80_video, invaders_game.screen, sizeof trs80_video);
}

int main(void)
{
    invaders_session(&invaders_trs80_view, draw_arcade);
    return 0;
}
