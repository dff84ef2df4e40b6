// SARGON on a Spectrum.
#include "games/sargon/compact.h"
#include "games/sargon/flow.h"
#include "hosts/spectrum/keyboard.h"

static const ChessParts parts = {&compact_opponent, &chess_blocks_view, &chess_book_reader};
static ChessGame game;

int main(void)
{
    keyboard_symbol_r = KEY_CONTROL_R;
    chess_game_init(&game);
    chess_run(&game, &parts);
    return 0;
}
