// The cube's options, and its state in the shell.
#ifndef SHELL_GAMES_CUBE_OPTIONS_H
#define SHELL_GAMES_CUBE_OPTIONS_H

#include "engines/cube/orders.h"
#include "engines/cube/puzzle.h"
#include "shell/record/record.h"

// A puzzle takes the place of all else, and a second player that of the level and the order. The
// answer is a cell, from 1.
enum {
    CUBE_LEVEL,
    CUBE_COMPUTER_FIRST,
    CUBE_PLAYERS,
    CUBE_NAME_1,
    CUBE_NAME_2,
    CUBE_ORDER,
    CUBE_OWN_ORDER,
    CUBE_PUZZLE,
    CUBE_ANSWER,
    CUBE_OPTIONS
};
enum { ORDER_OWN = NAMED_ORDERS };

enum {
    FIRST_ORDER_TABLE = CUBE_PERFECT_LEVEL, // levels 2 and 3 of each order but the usual
    FIRST_PUZZLE_TABLE = FIRST_ORDER_TABLE + 2 * ORDER_OWN,
    CUBE_SCORE_TABLES = FIRST_PUZZLE_TABLE + CUBE_PUZZLE_GRADES
};

typedef struct {
    Cube game;
    Options options; // the flow knows only of the game's own two, and may have changed those
} CubeState;

_Static_assert(sizeof(CubeState) <= GAME_STATE_SIZE, "the state fits");

#define CUBE_OF(state)    ((Cube *)OWN_STATE(state))
#define OPTIONS_OF(state) (&((CubeState *)OWN_STATE(state))->options)

extern const OptionRow cube_options[CUBE_OPTIONS + 1];

bool cube_is_puzzle(const Options *options);
bool cube_is_for_two(const Options *options);
bool cube_scans_lines(const Options *options);
bool cube_has_own_order(const Options *options);
ScanOrder cube_order_in(const Options *options);

// As a rulebook has them.
void cube_tidy_options(Options *options);
const char *cube_fault_in(const Options *options);
int cube_score_table(const Options *options);
void cube_name_score_table(int table, Buffer *stored, Buffer *shown);
void cube_name_side(const Options *options, int side, Buffer *out);
void cube_tell_opponent(const Options *options, Buffer *out);

#endif
