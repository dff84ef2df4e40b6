// The draws that end a line of play: repetition, fifty moves and dead material.
#ifndef ENGINES_IMPROVED_DRAWS_H
#define ENGINES_IMPROVED_DRAWS_H

#include "engines/board/position.h"
#include "engines/improved/score.h"

enum { FIFTY_MOVES = 100 }; // in plies

// The keys of the positions from the game's past, through the root, to the one being searched.
typedef struct {
    uint64_t keys[FIFTY_MOVES + MAX_PLY + 1];
    int root; // where the root's key is
} KeyStack;

void key_stack_start(KeyStack *stack, const uint64_t *history, int length, uint64_t root_key);

// Notes that the search has come to the position with `key`, and says whether that is a draw. A
// repetition is looked for in the last `plies_since_null` only: one that spans a null move is none.
bool key_stack_meets_draw(KeyStack *stack, const Position *position, uint64_t key, int ply,
                          int plies_since_null);

#endif
