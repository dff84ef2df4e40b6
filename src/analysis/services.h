// All that a search may ask of the system beneath it. A caller leaves out what it does not have.
#ifndef ANALYSIS_SERVICES_H
#define ANALYSIS_SERVICES_H

#include <stddef.h>

#include "engines/board/search.h"

typedef struct {
    // Zeroed memory, or NULL. A searcher in fixed memory needs neither.
    void *(*allocate)(void *context, size_t bytes);
    void (*release)(void *context, void *memory);

    // From a clock that never goes back. Without one, a time plan is no limit.
    int64_t (*milliseconds)(void *context);

    // As in SearchHooks. Without it, the caller's thread does all the work.
    void (*run_together)(void *context, SearchJob *job, void *data, int count);

    void *context;
} SearchServices;

#endif
