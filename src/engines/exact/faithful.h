// The search in the book's own order and windows, with POSQ drifting as it does there. It is the
// last resort, for when the answer may depend on the drift.
#ifndef ENGINES_EXACT_FAITHFUL_H
#define ENGINES_EXACT_FAITHFUL_H

#include "engines/exact/worker.h"

// GENMOV and SORTM: the legal moves in the order that FNDMOV takes them, with POSQ as they leave
// it. At the last ply nothing is sorted, and the illegal candidates stay in, since they move POSQ
// too.
void faithful_moves(Worker *worker, ExactNode *node, int depth, MoveList *moves);

// The value of one of those moves, or outside the window a bound; -VALUE_BEYOND if it is illegal.
// POSQ in `node` drifts.
int faithful_move_value(Worker *worker, ExactNode *node, const MoveList *moves, int index,
                        int depth, int alpha, int beta);

#endif
