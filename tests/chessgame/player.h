// A scripted player at the headless machine, against the compact engine.
#ifndef CHESSGAME_PLAYER_H
#define CHESSGAME_PLAYER_H

#include <stdbool.h>

#include "games/sargon/flow.h"

#define ESCAPE    "\x1B"
#define CONTROL_E "\x05"
#define CONTROL_R "\x12"

extern ChessGame game;
extern ChessOpponent opponent;
extern ChessParts parts;

// A cmocka set-up: the greeting, on the blocks view, with the book's reader.
int sit_down(void **state);

// Begins a game without the questions.
void begin_from(const char *fen, uint8_t player, uint8_t depth);

// Enters the flow until the script runs out, and returns what chess_run() does.
bool type(const char *keys);
void point_at(const char *square);

// A row of the blocks view's list, left of the border.
const char *list_row(int row);

// Rows from `first` on, parted by '|'.
void expect_list(int first, const char *rows);

#endif
