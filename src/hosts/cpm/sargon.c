// SARGON on CP/M, in lines of text that any terminal can show.
#include "games/sargon/compact.h"
#include "games/sargon/flow.h"
#include "hosts/cpm/bdos.h"

static ChessParts parts = {.opponent = &compact_opponent, .reader = &chess_book_reader};
static ChessGame game;

static void put(char character)
{
    if (character == '\n')
        bdos_console('\r');
    if (character == '\b') {
        bdos_console('\b');
        bdos_console(' ');
    }
    bdos_console((uint8_t)character);
}

int main(void)
{
    parts.view = chess_lines_view(put);
    chess_game_init(&game);
    chess_run(&game, &parts);
    put('\n');
    return 0;
}
