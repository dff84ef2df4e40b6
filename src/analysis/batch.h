// Many positions searched alike, each thread taking the next. Every search starts afresh, so the
// results do not depend on the number of threads.
#ifndef ANALYSIS_BATCH_H
#define ANALYSIS_BATCH_H

#include "analysis/search.h"
#include "analysis/tracked_position.h"

enum { BATCH_SIZE = 256 };

typedef struct {
    // For each position. Its threads are those of the whole batch, and any may call its hooks.
    SearchRequest request;
    Searcher *searchers; // one for each thread

    // Hears, on the caller's thread, how many positions have been searched. May be NULL.
    void (*progress)(void *context, long searched);
    void *context;

    long searched; // in the batches before

    int count;
    TrackedPosition positions[BATCH_SIZE];
    SearchResult results[BATCH_SIZE];
} SearchBatch;

// The results are complete only after SEARCH_DONE.
SearchStatus batch_search(SearchBatch *batch);

#endif
