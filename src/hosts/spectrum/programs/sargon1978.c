// SARGON on a Spectrum, with the book's screen. That leaves no room for a session.
#include <stddef.h>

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

static ChessGame game;

// No move begins with I or T, so those are the keys of the two looks.
static bool read_move(const Diagram *position, const char *typed, bool entered, Move *move)
{
    bool *look = typed[0] == 'i'   ? &game.looks.inverse
                 : typed[0] == 't' ? &game.looks.turn_for_black
                                   : NULL;
    if (look == NULL)
        return chess_book_reader.read(position, typed, entered, move);
    *look = !*look;
    game.dialogue.typed[0] = '\0';
    chess_blocks_view.show(&game, CHESS_SHOW_ALL);
    return false;
}

static const ChessReader reader = {read_move};
static const ChessParts parts = {&compact_opponent, &chess_blocks_view, &reader};

int main(void)
{
    keyboard_symbol_r = KEY_CONTROL_R;
    chess_game_init(&game);
    chess_run(&game, &parts);
    return 0;
}
