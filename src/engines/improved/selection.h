// Selective search: which lines are cut short, and by how much. Every rule here is a wager that
// saves much time and is now and then wrong; none of them can make up a mate that is not there.
#ifndef ENGINES_IMPROVED_SELECTION_H
#define ENGINES_IMPROVED_SELECTION_H

#include "engines/improved/node.h"

// The side to move is so far above `beta` that the plies left will not bring it down.
bool selection_is_safely_ahead(const Node *node, int depth, int beta);

// Whether to let the side to move pass, to see if it stays above `beta` even so, and how deeply.
bool selection_may_pass(const Node *node, int depth, int beta);
int selection_depth_after_pass(const Node *node, int depth, int beta);

// These two judge `move`, the last that the node's queue gave out, and not its first.
bool selection_skips(const Node *node, Move move, bool checks, int depth, int alpha);
int selection_reduction(const Node *node, Move move, bool checks, int depth, bool open_window);

// A capture in quiescence that would not reach `alpha` even if it went unanswered.
bool selection_is_too_little(const Node *node, Move move, int alpha);

#endif
