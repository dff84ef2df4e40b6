// The search behind a review or the answer to a draw offer: the Improved style at full strength,
// afresh and for a count of nodes, so that every machine judges alike.
#ifndef ANALYSIS_JUDGE_H
#define ANALYSIS_JUDGE_H

#include "analysis/search.h"
#include "analysis/tracked_position.h"

typedef struct {
    Searcher *searcher;
    bool (*should_stop)(void *context); // as in SearchRequest; may be NULL
    void *context;
} Judge;

// Searches the move `only`, or all if that is NO_MOVE.
SearchStatus judge_search(const Judge *judge, const TrackedPosition *tracked, Move only, int nodes,
                          SearchResult *result);

#endif
