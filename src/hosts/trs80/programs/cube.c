// The cube on a TRS-80.
#include "hosts/z80/games/cube.h"
#include "hosts/z80/system.h"

ScreenArea system_bar = {17, 15, 46, 1};

int main(void)
{
    cube_session(&cube_trs80_view);
    return 0;
}
