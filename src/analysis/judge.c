#include "analysis/judge.h"

// A board full of captures may need more for its first depth, without which there is no score.
enum { MORE_NODES_FACTOR = 8 };

SearchStatus judge_search(const Judge *judge, const TrackedPosition *tracked, Move only, int nodes,
                          SearchResult *result)
{
    MoveList choice = {1, {only}};
    SearchRequest request = {
        .setup = {CHESS_STYLE_IMPROVED, .threads = 1, .megabytes = 1},
        .nodes = (uint64_t)nodes,
        .only = only == NO_MOVE ? NULL : &choice,
        .afresh = true,
        .should_stop = judge->should_stop,
        .context = judge->context,
    };
    for (;; request.nodes *= MORE_NODES_FACTOR) {
        SearchStatus status = search_position(judge->searcher, &tracked->position,
                                              &tracked->history, &request, result);
        if (status != SEARCH_DONE || result->depth || !result->line.length)
            return status;
    }
}
