// SARGON in trs80_video: the board, and a panel to its right.
#ifndef GAMES_SARGON_VIEW_TRS80_H
#define GAMES_SARGON_VIEW_TRS80_H

#include "games/sargon/view.h"

#define CHESS_TRS80_PANEL_COLUMN 49
#define CHESS_TRS80_PANEL_WIDTH  15

// From here down the panel is blank whenever a question is asked, for a bar of choices. In set-up
// the first two of those rows are headed for White's pieces and Black's.
#define CHESS_TRS80_BAR_ROW 13

extern const ChessView chess_trs80_view;

void chess_trs80_square(const ChessGame *of, uint8_t square, ScreenArea *area);

#endif
