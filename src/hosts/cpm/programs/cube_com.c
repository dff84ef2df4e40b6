// The cube on CP/M.
#include "hosts/cpm/arguments.h"
#include "hosts/cpm/screen.h"
#include "hosts/cpm/terminal.h"
#include "hosts/z80/games/cube.h"

#define VIEW_COLUMNS 64

int main(void)
{
    if (arguments_read("CUBE") != ARGUMENTS_BAD && screen_open(VIEW_COLUMNS)) {
        cube_session(&cube_cells_view);
        terminal_close();
    }
    return 0;
}
