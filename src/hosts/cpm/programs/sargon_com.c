// SARGON on CP/M: with any argument on a screen, and with none in lines that any console can show.
#include <stddef.h>

#include "hosts/cpm/arguments.h"
#include "hosts/cpm/console.h"
#include "hosts/cpm/screen.h"
#include "hosts/cpm/terminal.h"
#include "hosts/z80/games/sargon.h"
#include "hosts/z80/session.h"

static const ChessView *lines;

// The flow begins anew after each action, and ends the open line before it asks again.
static void show_with_message(const ChessGame *game, ChessChange change)
{
    if (change == CHESS_SHOW_ALL && session_message != NULL) {
        console_put('\n');
        console_print(session_message);
    }
    lines->show(game, change);
}

int main(void)
{
    static const ChessView plain = {show_with_message, NULL};
    Arguments arguments = arguments_read("SARGON");
    if (arguments == ARGUMENTS_NONE) {
        lines = chess_lines_view(console_put);
        sargon_session(&plain, NULL);
        console_put('\n');
    } else if (arguments == ARGUMENTS_GIVEN && screen_open(TERMINAL_COLUMNS)) {
        sargon_session(&chess_quick_cells_view, chess_cells_square);
        terminal_close();
    }
    return 0;
}
