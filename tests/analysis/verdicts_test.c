// The verdicts along a game.
#include "analysis/verdicts.h"
#include "engine/fixture.h"
#include "notation/fen.h"
#include "support/test.h"
#include "system/services.h"

enum { MOST_THREADS = 2 };

static SearchBatch batch;
static Searcher searchers[MOST_THREADS];

// The moves come round again until `plies` have been given.
typedef struct {
    const char *moves[4];
    int plies, given;
    Position position;
} Script;

static Move next_move(void *context)
{
    Script *script = context;
    if (script->given == script->plies)
        return NO_MOVE;
    Move move = move_of(&script->position, script->moves[script->given++ % 4]);
    position_play(&script->position, move);
    return move;
}

static void begin(Verdicts *verdicts, Script *script, int threads)
{
    for (int i = 0; i < MOST_THREADS; i++) {
        searcher_release(&searchers[i]);
        searcher_init(&searchers[i], &SYSTEM_SERVICES);
    }
    batch = (SearchBatch){.request = {.setup = {CHESS_STYLE_1978, threads, 1}, .depth = 2},
                          .searchers = searchers};
    script->position = position_of(FEN_START);
    verdicts_begin(verdicts, &batch, &script->position, next_move, script);
}

TEST(a_mate_is_seen_coming_and_one_thread_searches_no_further_than_it_must)
{
    Script script = {.moves = {"f2f3", "e7e5", "g2g4", "d8h4"}, .plies = 4};
    Verdicts verdicts;
    MoveVerdict verdict;
    begin(&verdicts, &script, 1);
    for (int ply = 1; ply <= 3; ply++) {
        assert_true(verdicts_next(&verdicts, &verdict));
        assert_int_equal(batch.searched, ply + 1);
    }
    assert_false(verdict.agrees || verdict.mates);
    assert_int_equal(verdict.after.result.mate, 1);
    assert_true(verdicts_next(&verdicts, &verdict));
    assert_true(verdict.agrees && verdict.mates);
    assert_false(verdicts_next(&verdicts, &verdict));
    assert_int_equal(verdicts.status, SEARCH_DONE);
}

TEST(every_move_gets_a_verdict_wherever_a_batch_ends)
{
    static const int lengths[] = {0, 1, BATCH_SIZE - 1, BATCH_SIZE, BATCH_SIZE + 1};
    for (size_t i = 0; i < sizeof lengths / sizeof *lengths; i++) {
        Script script = {.moves = {"g1f3", "g8f6", "f3g1", "f6g8"}, .plies = lengths[i]};
        Verdicts verdicts;
        begin(&verdicts, &script, MOST_THREADS);
        int plies = 0;
        for (MoveVerdict verdict; verdicts_next(&verdicts, &verdict); plies++) {
            assert_int_equal(verdict.before.position.quiet_plies, plies);
            assert_int_equal(verdict.after.position.quiet_plies, plies + 1);
            assert_int_equal(verdict.played,
                             move_of(&verdict.before.position, script.moves[plies % 4]));
        }
        assert_int_equal(plies, lengths[i]);
    }
}

static bool always(void *context)
{
    (void)context;
    return true;
}

TEST(a_stop_ends_the_verdicts)
{
    Script script = {.moves = {"e2e4"}, .plies = 1};
    Verdicts verdicts;
    MoveVerdict verdict;
    begin(&verdicts, &script, 1);
    batch.request.depth = 8;
    batch.request.should_stop = always;
    assert_false(verdicts_next(&verdicts, &verdict));
    assert_int_equal(verdicts.status, SEARCH_STOPPED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mate_is_seen_coming_and_one_thread_searches_no_further_than_it_must),
        cmocka_unit_test(every_move_gets_a_verdict_wherever_a_batch_ends),
        cmocka_unit_test(a_stop_ends_the_verdicts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
