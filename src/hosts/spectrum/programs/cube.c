// 3D noughts and crosses on a Spectrum.
#include "games/cube/flow.h"

static Cube game;

int main(void)
{
    cube_init(&game);
    cube_run(&game, &cube_spectrum_view, &cube_compact_opponent);
    return 0;
}
