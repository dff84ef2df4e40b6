// A node's moves, searched in turn. This and tree.c, which decides whether they are worth
// searching, call each other.
#ifndef ENGINES_IMPROVED_TURN_H
#define ENGINES_IMPROVED_TURN_H

#include "engines/improved/tree.h"

int search_node(Tree *tree, ImprovedNode *node, int depth, int alpha, int beta);

// The node's stored move comes first, and with `is_singular` gets one more ply.
int search_moves(Tree *tree, ImprovedNode *node, int depth, int alpha, int beta, bool is_singular);

#endif
