// The static evaluation of the Improved style.
#ifndef ENGINES_IMPROVED_JUDGEMENT_H
#define ENGINES_IMPROVED_JUDGEMENT_H

#include "engines/board/position.h"

// Centipawns for the side to move, within MOST_JUDGED.
int judgement_of(const Position *position);

#endif
