#include "analysis/review.h"

void review_begin(GameReview *review, SearchBatch *batch, const Position *start,
                  ReviewSource *source, void *context)
{
    *review = (GameReview){.batch = batch, .source = source, .context = context, .has_ahead = true};
    tracked_position_begin(&review->ahead, start);
    batch->count = 0;
}

static void fill_batch(GameReview *review)
{
    SearchBatch *batch = review->batch;
    int wanted = batch->request.setup.threads > 1 ? BATCH_SIZE : 1;
    for (review->used = batch->count = 0; review->has_ahead && batch->count < wanted;) {
        Move move = review->source(review->context);
        review->moves[batch->count] = move;
        batch->positions[batch->count++] = review->ahead;
        review->has_ahead = move != NO_MOVE;
        if (review->has_ahead)
            tracked_position_play(&review->ahead, move);
    }
}

// Takes the batch's next position as the latest, and searches the batch if that is its first.
static bool advance(GameReview *review)
{
    SearchBatch *batch = review->batch;
    if (review->used == 0)
        review->status = batch_search(batch);
    if (review->status != SEARCH_DONE)
        return false;
    int index = review->used++;
    review->latest = (SearchedPosition){batch->positions[index].position, batch->results[index]};
    review->next_move = review->moves[index];
    return true;
}

bool review_next(GameReview *review, MoveVerdict *verdict)
{
    if (review->status != SEARCH_DONE)
        return false;
    if (review->batch->count == 0) {
        fill_batch(review);
        if (review->moves[0] == NO_MOVE || !advance(review))
            return false;
    }
    if (review->next_move == NO_MOVE)
        return false;

    verdict->played = review->next_move;
    verdict->before = review->latest;
    if (review->used == review->batch->count)
        fill_batch(review);
    if (!advance(review))
        return false;
    verdict->after = review->latest;
    verdict->agrees = search_result_move(&verdict->before.result) == verdict->played;
    verdict->mates = search_result_move(&verdict->after.result) == NO_MOVE &&
                     position_in_check(&verdict->after.position);
    return true;
}
