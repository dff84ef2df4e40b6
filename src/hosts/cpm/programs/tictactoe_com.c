// Tic-tac-toe on CP/M.
#include "hosts/cpm/arguments.h"
#include "hosts/cpm/screen.h"
#include "hosts/cpm/terminal.h"
#include "hosts/z80/games/tictactoe.h"

#define VIEW_COLUMNS 64

int main(void)
{
    if (arguments_read("TICTACTO") != ARGUMENTS_BAD && screen_open(VIEW_COLUMNS)) {
        tictactoe_session(&tictactoe_cells_view);
        terminal_close();
    }
    return 0;
}
