// Tic-tac-toe on a Spectrum.
#include "games/tictactoe/flow.h"
#include "machine/machine.h"

// The loading picture is on the screen already. An emulator loads too fast for anyone to see it.
#define PICTURE_MILLISECONDS 2000

static Tictactoe game;

int main(void)
{
    machine_wait_event(PICTURE_MILLISECONDS);
    tictactoe_init(&game);
    tictactoe_run(&game, &tictactoe_spectrum_view, &tictactoe_full_opponent);
    return 0;
}
