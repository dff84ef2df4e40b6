// What a rating means to a search: how far it looks, and how much it overlooks.
#ifndef ANALYSIS_STRENGTH_H
#define ANALYSIS_STRENGTH_H

#include "engines/improved/oversight.h"

typedef struct {
    int nodes;      // no further depth is begun after this many
    int most_nodes; // and one under way is broken off here
    Oversight oversight;
} Strength;

// Below RATING_FULL_STRENGTH, a rating outside the range of analysis/rating.h is taken for the
// nearest within it.
Strength strength_of(int rating, unsigned seed, const Position *position);

#endif
