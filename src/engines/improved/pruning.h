// Pruning and reductions: which lines are cut short, and by how much. Every rule here saves much
// time and is now and then wrong; none of them can make up a mate that is not there.
#ifndef ENGINES_IMPROVED_PRUNING_H
#define ENGINES_IMPROVED_PRUNING_H

#include "engines/improved/node.h"

// The side to move is so far above `beta` that the plies left will not bring it down.
bool pruning_reverse_futility(const ImprovedNode *node, int depth, int beta);

// Whether to try a null move, to see if the score stays above `beta` even so, and how deeply.
bool pruning_allows_null_move(const ImprovedNode *node, int depth, int beta);
int pruning_null_move_depth(const ImprovedNode *node, int depth, int beta);

// For `move`, the last that the node's picker gave out, and not its first. It is skipped for being
// late, for futility, or for its static exchange.
bool pruning_skips_move(const ImprovedNode *node, Move move, bool checks, int depth, int alpha);
int pruning_late_move_reduction(const ImprovedNode *node, Move move, bool checks, int depth,
                                bool is_pv);

// A capture in quiescence that would not reach `alpha` even if it went unanswered.
bool pruning_delta(const ImprovedNode *node, Move move, int alpha);

#endif
