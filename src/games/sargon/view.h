// The ways to show a game. Each draws from the state alone.
#ifndef GAMES_SARGON_VIEW_H
#define GAMES_SARGON_VIEW_H

#include <stdbool.h>
#include <stdint.h>

#include "games/sargon/game.h"
#include "machine/area.h"

// What is new since the last call, for a view that is slow to draw or cannot take anything back.
typedef enum {
    CHESS_SHOW_ALL,      // nothing is known of what was shown before
    CHESS_SHOW_QUESTION, // another question, or the same again after a refusal
    CHESS_SHOW_TYPING,   // `typed`
    CHESS_SHOW_MOVE,     // a move has been played; its question follows
    CHESS_SHOW_PROGRESS  // `root_move`
} ChessChange;

typedef struct {
    void (*show)(const ChessGame *game, ChessChange change);
    // BLNKER: turns a square to its negative, and back the next time. NULL if it cannot.
    void (*invert)(const ChessGame *game, uint8_t square);
} ChessView;

// In jupiter_video. Its dots and letters are black on white, unless `looks.inverse`.
extern const ChessView chess_blocks_view;

// In spectrum_video: a board in colour, which leaves the last row free.
extern const ChessView chess_spectrum_view;
void chess_spectrum_square(const ChessGame *of, uint8_t square, ScreenArea *area);

// In cell_screen: the compact view.
extern const ChessView chess_cells_view;

// The same for a slow machine: it draws only what is new, so nothing else may draw in between, and
// it does not blink.
extern const ChessView chess_quick_cells_view;

// Plain ASCII lines of at most 64 characters, ended by '\n'; '\b' rubs out a typed character.
const ChessView *chess_lines_view(void (*put_character)(char character));

// Where a square is drawn, whenever chess_board_is_shown().
void chess_blocks_square(const ChessGame *game, uint8_t square, ScreenArea *area);
void chess_cells_square(const ChessGame *game, uint8_t square, ScreenArea *area);

// Whether a game is on, or has just ended; and whether the board is being edited.
bool chess_is_playing(const ChessGame *game);
bool chess_is_setting_up(const ChessGame *game);

// False during the questions before a game, which the blocks view asks on an empty screen.
bool chess_board_is_shown(const ChessGame *game);

// Whether Black is at the bottom.
bool chess_board_is_turned(const ChessGame *game);

// Eight times the square's row from the top, plus its column. The same maps a place back.
uint8_t chess_place_on_screen(const ChessGame *game, uint8_t square);

#endif
