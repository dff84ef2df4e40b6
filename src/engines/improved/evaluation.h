// The static evaluation of the Improved style.
#ifndef ENGINES_IMPROVED_EVALUATION_H
#define ENGINES_IMPROVED_EVALUATION_H

#include "engines/board/position.h"

// Centipawns for the side to move, within MAX_EVALUATION.
int evaluate(const Position *position);

#endif
