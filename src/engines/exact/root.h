// Choosing among the root's moves.
#ifndef ENGINES_EXACT_ROOT_H
#define ENGINES_EXACT_ROOT_H

#include "engines/exact/worker.h"

// Leaves the book's move and value in the worker, unless it is stopped first.
void root_search(Worker *worker);

// The play that is expected after the worker's move.
void root_line(Worker *worker, Line *line);

#endif
