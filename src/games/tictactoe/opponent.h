// The computer's moves at tic-tac-toe. Each is a pure function of its arguments, and needs a board
// that has an empty cell and no finished line.
#ifndef GAMES_TICTACTOE_OPPONENT_H
#define GAMES_TICTACTOE_OPPONENT_H

#include "games/tictactoe/rules.h"

#define TICTACTOE_NO_CELL 0xFF

// O's cell. `move_number` is Tictactoe.moves.
typedef uint8_t TictactoeChooser(const uint8_t *cells, uint8_t level, uint16_t seed,
                                 uint16_t move_number);

typedef struct {
    uint8_t levels; // that the menu offers
    TictactoeChooser *choose;
} TictactoeOpponent;

extern const TictactoeOpponent tictactoe_full_opponent; // levels 1 and 2, and the perfect level 3

// The rules of levels 1 and 2, in the order in which they are tried.
typedef enum {
    TICTACTOE_OPEN,
    TICTACTOE_TAKE_CENTRE,
    TICTACTOE_WIN,
    TICTACTOE_BLOCK,
    TICTACTOE_DEFEND,
    TICTACTOE_ATTACK,
    TICTACTOE_TAKE_FIRST
} TictactoeRule;

typedef struct {
    uint8_t cell;
    uint8_t rule;
    uint8_t held[2]; // by X, for TICTACTOE_DEFEND; numbered from 1
} TictactoeDecision;

void tictactoe_decide(const uint8_t *cells, uint8_t level, uint16_t seed, uint16_t move_number,
                      TictactoeDecision *decision);

// The cell alone.
uint8_t tictactoe_choose_original(const uint8_t *cells, uint8_t level, uint16_t seed,
                                  uint16_t move_number);

// Any level.
uint8_t tictactoe_choose(const uint8_t *cells, uint8_t level, uint16_t seed, uint16_t move_number);

// A perfect move for either side: the quickest win, else a draw, else the slowest loss. Chance
// picks among equals.
uint8_t tictactoe_best_move(const uint8_t *cells, uint8_t side, uint16_t seed,
                            uint16_t move_number);

// The gap in the first line where the side has two marks, or TICTACTOE_NO_CELL.
uint8_t tictactoe_completing_cell(const uint8_t *cells, uint8_t side);

#endif
