// Choosing among the root's moves.
#ifndef ENGINES_EXACT_ROOT_H
#define ENGINES_EXACT_ROOT_H

#include "engines/exact/worker.h"

void root_node(const Exact *engine, ExactNode *node);

// Leaves the book's move and value in the worker, unless it is stopped first.
void root_search(Worker *worker);

#endif
