// The play that is expected after a finished search's move.
#ifndef ENGINES_EXACT_LINE_H
#define ENGINES_EXACT_LINE_H

#include "engines/exact/worker.h"

void line_find(Worker *worker, Line *line);

#endif
