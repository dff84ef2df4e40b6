#include "analysis/review_batch.h"

#include <stdatomic.h>

typedef struct {
    ReviewBatch *batch;
    const Position *start;
    const Move *moves;
    MoveReview *reviews;
    int count;
    atomic_int next, done;
    atomic_int status; // a SearchStatus
} ReviewRun;

static void review_share(void *data, int worker)
{
    ReviewRun *run = data;
    ReviewBatch *batch = run->batch;
    Judge judge = {.searcher = &batch->searchers[worker]};
    TrackedPosition tracked;
    tracked_position_begin(&tracked, run->start);
    for (int played = 0, i; run->status == SEARCH_DONE && (i = run->next++) < run->count;) {
        while (played < i)
            tracked_position_play(&tracked, run->moves[played++]);
        SearchStatus status = review_move(&judge, &tracked, run->moves[i], &run->reviews[i]);
        if (status != SEARCH_DONE)
            run->status = (int)status;
        int done = ++run->done;
        if (worker == 0 && batch->progress)
            batch->progress(batch->context, batch->reviewed + done);
    }
}

SearchStatus review_batch_run(ReviewBatch *batch, const Position *start, const Move *moves,
                              int count, MoveReview *reviews)
{
    ReviewRun run = {.batch = batch,
                     .start = start,
                     .moves = moves,
                     .reviews = reviews,
                     .count = count,
                     .status = SEARCH_DONE};
    const SearchServices *services = &batch->searchers->services;
    int threads = batch->threads < count ? batch->threads : count;
    if (threads > 1 && services->run_together)
        services->run_together(services->context, review_share, &run, threads);
    else
        review_share(&run, 0);
    batch->reviewed += run.done;
    return (SearchStatus)run.status;
}
