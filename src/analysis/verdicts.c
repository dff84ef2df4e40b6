#include "analysis/verdicts.h"

void verdicts_begin(Verdicts *verdicts, SearchBatch *batch, const Position *start,
                    MoveSource *source, void *context)
{
    *verdicts = (Verdicts){.batch = batch, .source = source, .context = context, .has_ahead = true};
    tracked_position_begin(&verdicts->ahead, start);
    batch->count = 0;
}

static void fill_batch(Verdicts *verdicts)
{
    SearchBatch *batch = verdicts->batch;
    int wanted = batch->request.setup.threads > 1 ? BATCH_SIZE : 1;
    for (verdicts->used = batch->count = 0; verdicts->has_ahead && batch->count < wanted;) {
        Move move = verdicts->source(verdicts->context);
        verdicts->moves[batch->count] = move;
        batch->positions[batch->count++] = verdicts->ahead;
        verdicts->has_ahead = move != NO_MOVE;
        if (verdicts->has_ahead)
            tracked_position_play(&verdicts->ahead, move);
    }
}

// Takes the batch's next position as the latest, and searches the batch if that is its first.
static bool advance(Verdicts *verdicts)
{
    SearchBatch *batch = verdicts->batch;
    if (verdicts->used == 0)
        verdicts->status = batch_search(batch);
    if (verdicts->status != SEARCH_DONE)
        return false;
    int index = verdicts->used++;
    verdicts->latest = (SearchedPosition){batch->positions[index].position, batch->results[index]};
    verdicts->next_move = verdicts->moves[index];
    return true;
}

bool verdicts_next(Verdicts *verdicts, MoveVerdict *verdict)
{
    if (verdicts->status != SEARCH_DONE)
        return false;
    if (verdicts->batch->count == 0) {
        fill_batch(verdicts);
        if (verdicts->moves[0] == NO_MOVE || !advance(verdicts))
            return false;
    }
    if (verdicts->next_move == NO_MOVE)
        return false;

    verdict->played = verdicts->next_move;
    verdict->before = verdicts->latest;
    if (verdicts->used == verdicts->batch->count)
        fill_batch(verdicts);
    if (!advance(verdicts))
        return false;
    verdict->after = verdicts->latest;
    verdict->agrees = search_result_move(&verdict->before.result) == verdict->played;
    verdict->mates = search_result_move(&verdict->after.result) == NO_MOVE &&
                     position_in_check(&verdict->after.position);
    return true;
}
