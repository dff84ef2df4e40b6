// SARGON on a Spectrum, with the book's screen. That leaves no room for a session.
#include "games/sargon/compact.h"
#include "games/sargon/flow.h"
#include "hosts/spectrum/display.h"
#include "hosts/spectrum/keyboard.h"
#include "machine/blocks.h"
#include "machine/spectrum.h"

// start.s places it.
extern uint8_t jupiter_shown[JUPITER_ROWS * BLOCK_COLUMNS];

static void clear(void)
{
    spectrum_clear(ATTRIBUTE(INK_BLACK, INK_WHITE));
}

const BlocksDisplay display_blocks = {jupiter_video, jupiter_shown, JUPITER_ROWS, clear};

static const ChessParts parts = {&compact_opponent, &chess_blocks_view, &chess_book_reader};
static ChessGame game;

int main(void)
{
    keyboard_symbol_r = KEY_CONTROL_R;
    chess_game_init(&game);
    chess_run(&game, &parts);
    return 0;
}
