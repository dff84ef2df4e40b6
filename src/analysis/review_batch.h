// The review of a whole game on several threads, each taking the next move.
#ifndef ANALYSIS_REVIEW_BATCH_H
#define ANALYSIS_REVIEW_BATCH_H

#include "analysis/review.h"

typedef struct {
    Searcher *searchers; // one for each thread
    int threads;

    // Hears, on the caller's thread, how many moves have been reviewed. May be NULL.
    void (*progress)(void *context, long reviewed);
    void *context;
    long reviewed; // in the games before
} ReviewBatch;

// Gives a review for each of the legal `moves`. They are complete only after SEARCH_DONE.
SearchStatus review_batch_run(ReviewBatch *batch, const Position *start, const Move *moves,
                              int count, MoveReview *reviews);

#endif
