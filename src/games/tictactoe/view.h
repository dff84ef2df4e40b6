// Tic-tac-toe on the Spectrum's screen. Positions are in 8x8 cells.
#ifndef GAMES_TICTACTOE_VIEW_H
#define GAMES_TICTACTOE_VIEW_H

#include "games/tictactoe/rules.h"

// Entry n answers to the key '0' + n.
enum {
    TICTACTOE_MENU_START,
    TICTACTOE_MENU_PLAYERS,
    TICTACTOE_MENU_POINTS,
    TICTACTOE_MENU_TIME,
    TICTACTOE_MENU_DRAWS,
    TICTACTOE_MENU_LEVEL,
    TICTACTOE_MENU_ENTRIES
};

#define TICTACTOE_MENU_ROW(entry) ((uint8_t)(7 + 2 * (entry)))
#define TICTACTOE_MENU_COLUMN     8
#define TICTACTOE_MENU_WIDTH      15

// The top left of a 2x2 piece. Its box in the grid reaches one cell further on every side.
#define TICTACTOE_CELL_ROW(cell)    ((uint8_t)(7 + 5 * ((cell) / 3)))
#define TICTACTOE_CELL_COLUMN(cell) ((uint8_t)(10 + 5 * ((cell) % 3)))
#define TICTACTOE_PIECE_SIZE        2

#define TICTACTOE_NAME_ROW(side) ((uint8_t)(15 + 2 * (side)))
#define TICTACTOE_MESSAGE_ROW    21

// Draws the whole screen for any state.
void tictactoe_draw(const Tictactoe *game);

// The parts, for redrawing only what has changed.
void tictactoe_draw_options(const TictactoeOptions *options);
void tictactoe_draw_names(const Tictactoe *game);
void tictactoe_draw_board(const Tictactoe *game);
void tictactoe_draw_move(const Tictactoe *game, uint8_t cell); // with the strike and the scores
void tictactoe_draw_timer(const Tictactoe *game);
void tictactoe_draw_message(const Tictactoe *game);

// Messages that pass, and are no part of the state.
void tictactoe_say_occupied(void);
void tictactoe_say_lost_turn(const Tictactoe *game, uint8_t side);
void tictactoe_say_result(const Tictactoe *game); // of the point, also when it ends the match

// The loading picture. A tape loads the same bytes by itself, and does not link this.
void tictactoe_draw_picture(void);

#endif
