// Invaders on the TRS-80's screen.
#include "games/invaders/view.h"

static void draw(const Invaders *game)
{
    invaders_write_codes(game, trs80_video);
}

const InvadersView invaders_trs80_view = {draw};
