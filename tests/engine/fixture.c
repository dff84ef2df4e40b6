#include "engine/fixture.h"

#include <pthread.h>
#include <stdio.h>

#include "notation/fen.h"
#include "notation/move_text.h"
#include "support/test.h"

Engine engine_open(size_t table_bytes, int threads)
{
    void *memory = calloc(1, exact_size(table_bytes, threads));
    assert_non_null(memory);
    return (Engine){memory, exact_create(memory, table_bytes, threads)};
}

void engine_close(Engine *engine)
{
    free(engine->memory);
}

typedef struct {
    pthread_t thread;
    SearchJob *job;
    void *data;
    int index;
} Hand;

static void *lend_a_hand(void *argument)
{
    Hand *hand = argument;
    hand->job(hand->data, hand->index);
    return NULL;
}

static void run_together(void *context, SearchJob *job, void *data, int count)
{
    (void)context;
    Hand hands[MAX_THREADS];
    for (int i = 1; i < count; i++) {
        hands[i] = (Hand){.job = job, .data = data, .index = i};
        assert_int_equal(pthread_create(&hands[i].thread, NULL, lend_a_hand, &hands[i]), 0);
    }
    job(data, 0);
    for (int i = 1; i < count; i++)
        pthread_join(hands[i].thread, NULL);
}

ExactResult engine_search(const Engine *engine, const Position *position, ExactRequest request)
{
    ExactResult result;
    request.hooks.run_together = run_together;
    assert_true(exact_search(engine->exact, position, &request, &result));
    return result;
}

Position position_of(const char *fen)
{
    Position position;
    const char *fault = fen_read(fen, &position);
    if (fault)
        fail_msg("%s: %s", fen, fault);
    return position;
}

Move move_of(const Position *position, const char *text)
{
    Move move;
    const char *fault = uci_move_read(position, text, &move);
    if (fault)
        fail_msg("%s: %s", text, fault);
    return move;
}

Position position_after(const char *fen, const char *moves)
{
    Position position = position_of(fen);
    char word[MOVE_TEXT_SIZE];
    for (int length = 0; sscanf(moves, "%7s%n", word, &length) == 1; moves += length)
        position_play(&position, move_of(&position, word));
    return position;
}
