#include "analysis/batch.h"

#include <stdatomic.h>

typedef struct {
    SearchBatch *batch;
    atomic_int next, done;
    atomic_int status; // a SearchStatus
} BatchRun;

static void search_share(void *data, int worker)
{
    BatchRun *run = data;
    SearchBatch *batch = run->batch;
    Searcher *searcher = &batch->searchers[worker];
    SearchRequest request = batch->request;
    // A lone position gets all the threads, unless they would make its answer vary.
    if (batch->count > 1 || (request.setup.style == CHESS_STYLE_IMPROVED && !request.time.limited))
        request.setup.threads = 1;
    for (int i; run->status == SEARCH_DONE && (i = run->next++) < batch->count;) {
        const TrackedPosition *tracked = &batch->positions[i];
        searcher_forget(searcher);
        SearchStatus status = search_position(searcher, &tracked->position, &tracked->history,
                                              &request, &batch->results[i]);
        if (status != SEARCH_DONE)
            run->status = (int)status;
        int done = ++run->done;
        if (worker == 0 && batch->progress)
            batch->progress(batch->context, batch->searched + done);
    }
}

SearchStatus batch_search(SearchBatch *batch)
{
    BatchRun run = {.batch = batch, .status = SEARCH_DONE};
    const SearchServices *services = &batch->searchers->services;
    int threads = batch->request.setup.threads;
    if (threads > batch->count)
        threads = batch->count;
    if (threads > 1 && services->run_together)
        services->run_together(services->context, search_share, &run, threads);
    else
        search_share(&run, 0);
    batch->searched += run.done;
    return (SearchStatus)run.status;
}
