// Endings in which counting material misleads: mating a lone king, and leads that cannot win.
#ifndef ENGINES_IMPROVED_ENDINGS_H
#define ENGINES_IMPROVED_ENDINGS_H

#include "engines/board/position.h"

// Whether `side` faces a lone king and has the pieces to mate it by force.
bool endings_can_hunt(const Position *position, int side);

// The hunter's judgement then: higher the nearer the lone king is to a corner and to the other.
int endings_hunt(const Position *position, int side);

enum { FULL_PROSPECTS = 16 };

// How much of its lead `side` can hope to turn into a win, from 0 to FULL_PROSPECTS.
int endings_prospects(const Position *position, int side);

#endif
