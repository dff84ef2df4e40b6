// Past the depth, captures are played out until the position is quiet enough to evaluate.
#ifndef ENGINES_IMPROVED_QUIESCENCE_H
#define ENGINES_IMPROVED_QUIESCENCE_H

#include "engines/improved/tree.h"

// `plies` is how many have been played since the depth ended.
int quiesce(Tree *tree, ImprovedNode *node, int plies, int alpha, int beta);

#endif
