// Tic-tac-toe: the state of a match and the moves that change it. A point is one board, and a match
// is a run of points. Options, seed and moves together fix the whole state.
#ifndef GAMES_TICTACTOE_RULES_H
#define GAMES_TICTACTOE_RULES_H

#include <stdbool.h>
#include <stdint.h>

// Cells count from 0 in reading order; the player knows them as 1 to 9.
#define TICTACTOE_CELLS       9
#define TICTACTOE_LINES       8
#define TICTACTOE_NO_LINE     8
#define TICTACTOE_NAME_LENGTH 12

// A move is a cell, or this.
#define TICTACTOE_LOST_TURN 9

// The two sides, and what a cell holds. X is player 1; O is player 2 or the computer.
enum { TICTACTOE_X, TICTACTOE_O, TICTACTOE_EMPTY };

#define TICTACTOE_OTHER(side) ((uint8_t)((side) ^ 1))

enum { TICTACTOE_ORIGINAL_LEVELS = 2, TICTACTOE_PERFECT_LEVEL = 3 };

typedef enum {
    TICTACTOE_AT_MENU,
    TICTACTOE_AT_NAME,     // of `side`
    TICTACTOE_AT_MOVE,     // of a person
    TICTACTOE_AT_THINKING, // the computer is to move
    TICTACTOE_AT_POINT_END,
    TICTACTOE_AT_MATCH_END
} TictactoeAsking;

typedef struct {
    uint8_t players;    // 1 or 2
    uint8_t points;     // that win the match: 1 to 5
    uint8_t seconds;    // for a turn: 5, 10 ... 30; or 0, which no menu offers, for no timer
    uint8_t draw_limit; // that end the match: 3, 5, 7 or 9; or 1, for a single board
    uint8_t level;      // 1 to TICTACTOE_PERFECT_LEVEL
    bool one_shape;     // both sides play crosses, told apart by colour
    char names[2][TICTACTOE_NAME_LENGTH + 1]; // printable ASCII
} TictactoeOptions;

typedef struct {
    TictactoeOptions options;
    uint16_t seed;
    uint16_t moves; // of the whole match, lost turns included
    uint8_t cells[TICTACTOE_CELLS];
    uint8_t side;   // to move, or to start the next point
    uint8_t struck; // the line that won this point, for the other side; or TICTACTOE_NO_LINE
    uint8_t wins[2];
    uint8_t draws;
    uint8_t seconds_left;
    uint8_t asking; // a TictactoeAsking
} Tictactoe;

// In the order in which both the referee and the computer look at them.
extern const uint8_t tictactoe_lines[TICTACTOE_LINES][3];

// The default options, at the menu.
void tictactoe_init(Tictactoe *game);

// Starts a match with the options as they are.
void tictactoe_begin(Tictactoe *game, uint16_t seed);

// False, with nothing changed, if the move is not legal. A finished point stays on the board until
// the next move, or until tictactoe_next_point().
bool tictactoe_apply(Tictactoe *game, uint16_t move);

// Clears the board at TICTACTOE_AT_POINT_END, and does nothing at any other time.
void tictactoe_next_point(Tictactoe *game);

// The name to show: in a game for one, O is "Spectrum".
const char *tictactoe_name(const Tictactoe *game, uint8_t side);

// How many cells of a line hold `mark`, which may be TICTACTOE_EMPTY.
uint8_t tictactoe_count(const uint8_t *cells, uint8_t line, uint8_t mark);

// The first line that the side has completed, or TICTACTOE_NO_LINE.
uint8_t tictactoe_won_line(const uint8_t *cells, uint8_t side);

// Whether every line holds marks of both sides.
bool tictactoe_is_drawn(const uint8_t *cells);

#endif
