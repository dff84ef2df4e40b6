// Tic-tac-toe on a TRS-80.
#include "hosts/z80/games/tictactoe.h"
#include "hosts/z80/system.h"

ScreenArea system_bar = {17, 15, 46, 1};

int main(void)
{
    tictactoe_session(&tictactoe_trs80_view);
    return 0;
}
