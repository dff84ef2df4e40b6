// The static evaluation of the Improved style.
#ifndef ENGINES_IMPROVED_EVALUATION_H
#define ENGINES_IMPROVED_EVALUATION_H

#include "engines/board/position.h"

// Centipawns for the side to move, within MAX_EVALUATION.
int evaluate(const Position *position);

// A lead fades as the fifty moves run out, so that the side ahead makes progress in time. This is
// apart from evaluate() because a position's key does not hold the count.
int evaluation_faded(const Position *position, int evaluation);

#endif
