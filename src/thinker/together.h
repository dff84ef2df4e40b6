// Runs one job on several threads.
#ifndef THINKER_TOGETHER_H
#define THINKER_TOGETHER_H

#include "engines/board/search.h"

// Fits SearchHooks.run_together, and needs no context. `count` is at most MAX_THREADS.
void run_together(void *context, SearchJob *job, void *data, int count);

#endif
