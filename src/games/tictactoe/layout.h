// Where tic-tac-toe's things stand, in the Spectrum's 8x8 cells. The Spectrum and cell views go by
// it.
#ifndef GAMES_TICTACTOE_LAYOUT_H
#define GAMES_TICTACTOE_LAYOUT_H

#include <stdint.h>

#define TICTACTOE_TITLE_ROW  4
#define TICTACTOE_CREDIT_ROW 20

#define TICTACTOE_MENU_ROW(entry) ((uint8_t)(7 + 2 * (entry)))
#define TICTACTOE_MENU_COLUMN     8
#define TICTACTOE_MENU_WIDTH      15
#define TICTACTOE_VALUE_COLUMN    21

#define TICTACTOE_NAME_ROW(side) ((uint8_t)(15 + 2 * (side)))

#define TICTACTOE_PLAYERS_ROW 2
#define TICTACTOE_SCORE_ROW   4
#define TICTACTOE_TIMER_ROW   12
#define TICTACTOE_MESSAGE_ROW 21

#define TICTACTOE_GRID_TOP  6
#define TICTACTOE_GRID_LEFT 9
#define TICTACTOE_GRID_SIZE 14
#define TICTACTOE_IS_BAR(n) ((n) == 4 || (n) == 9)

// The top left of a 2x2 piece. Its box in the grid reaches one cell further on every side.
#define TICTACTOE_CELL_ROW(cell)    ((uint8_t)(7 + 5 * ((cell) / 3)))
#define TICTACTOE_CELL_COLUMN(cell) ((uint8_t)(10 + 5 * ((cell) % 3)))
#define TICTACTOE_BOX_SIZE          4

#endif
