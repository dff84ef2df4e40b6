// How a search is made to err as people do. It never picks a move that it knows to be worse: it
// fails to see some moves, and misjudges positions a little, and then does its best.
#ifndef ENGINES_IMPROVED_OVERSIGHT_H
#define ENGINES_IMPROVED_OVERSIGHT_H

#include "engines/board/position.h"

// All zero for a search that sees everything.
typedef struct {
    int blindness;    // roughly, how many of 1,000 replies go unseen; more do further ahead
    int misjudgement; // the most that an evaluation is out by, in centipawns
    int whim;         // the most that it likes or dislikes a square for a piece, in centipawns
    uint64_t seed;    // picks the moves and the errors
} Oversight;

// Whether the move goes unseen. `previous` led to the position, which is `ply` moves from the root;
// it is NO_MOVE if it is not known. In check, every move is seen.
bool oversight_misses(const Oversight *oversight, const Position *position, int ply, Move previous,
                      Move move);

// What to add to the position's evaluation.
int oversight_error(const Oversight *oversight, const Position *position);

#endif
