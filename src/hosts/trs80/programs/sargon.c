// SARGON on a TRS-80.
#include "hosts/z80/games/sargon.h"
#include "games/sargon/view_trs80.h"
#include "hosts/z80/system.h"
#include "machine/blocks.h"

// With capitals only, it takes a row for each side to tell the pieces of the set-up apart.
#define SET_UP_WIDTH (2 * KING)

ScreenArea system_bar = {0, CHESS_TRS80_BAR_ROW, 0, TRS80_ROWS - CHESS_TRS80_BAR_ROW};

static void show(const ChessGame *game, ChessChange change)
{
    system_bar.width =
        game->dialogue.asking == CHESS_ASK_SQUARE ? SET_UP_WIDTH : CHESS_TRS80_PANEL_WIDTH;
    system_bar.column = BLOCK_COLUMNS - system_bar.width;
    chess_trs80_view.show(game, change);
}

int main(void)
{
    static ChessView view;
    view.show = show;
    view.invert = chess_trs80_view.invert;
    sargon_session(&view, chess_trs80_square);
    return 0;
}
