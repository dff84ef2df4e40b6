// Endgames in which counting material misleads: mating a lone king, and leads that cannot win.
#ifndef ENGINES_IMPROVED_ENDGAMES_H
#define ENGINES_IMPROVED_ENDGAMES_H

#include "engines/board/position.h"

// Whether `side` faces a lone king and has the pieces to mate it by force.
bool endgame_is_mop_up(const Position *position, int side);

// Its evaluation then: higher the nearer the lone king is to a corner and to the other.
int endgame_mop_up_score(const Position *position, int side);

enum { FULL_SCALE = 64 };

// How much of its lead `side` can hope to turn into a win, from 0 to FULL_SCALE.
int endgame_scale_factor(const Position *position, int side);

#endif
