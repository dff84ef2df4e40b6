// 3D noughts and crosses on a Spectrum.
#include "hosts/z80/games/cube.h"

int main(void)
{
    cube_session(&cube_spectrum_view);
    return 0;
}
