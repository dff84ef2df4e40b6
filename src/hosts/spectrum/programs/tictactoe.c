// Tic-tac-toe on a Spectrum.
#include "hosts/z80/games/tictactoe.h"

#include "hosts/z80/system.h"

// The loading picture is on the screen already. An emulator loads too fast for anyone to see it.
#define PICTURE_MILLISECONDS 2000

int main(void)
{
    system_wait_key(PICTURE_MILLISECONDS);
    tictactoe_session(&tictactoe_spectrum_view);
    return 0;
}
