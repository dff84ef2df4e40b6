// What the fast engine promises besides the book's answers.
#include "engine/fixture.h"
#include "notation/fen.h"
#include "support/test.h"
#include "support/tsv.h"

#define MIDDLE_GAME "r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/1PN1PN2/PB3PPP/R2QKB1R w KQ - 3 8"

static int open_engine(void **state)
{
    static Engine engine;
    engine = engine_open(1 << 22, 1);
    *state = &engine;
    return 0;
}

static int close_engine(void **state)
{
    engine_close(*state);
    return 0;
}

TEST(threads_and_table_size_change_no_answer)
{
    Engine others[] = {engine_open(1 << 22, 2), engine_open(1 << 16, 5), engine_open(0, 1)};
    ExactRequest request = {.depth = FULL_RUN ? 7 : 5, .want_line = true};
    Tsv table;
    for (tsv_open(&table, TEST_DATA "/sargon/bench.tsv"); tsv_next(&table);) {
        Position position = position_of(tsv_text(&table, "fen"));
        ExactResult expected = engine_search(*state, &position, request);
        for (int i = 0; i < 3; i++) {
            ExactResult found = engine_search(&others[i], &position, request);
            assert_int_equal(found.move, expected.move);
            assert_int_equal(found.score, expected.score);
            assert_int_equal(found.line.length, expected.line.length);
            assert_memory_equal(found.line.moves, expected.line.moves,
                                (size_t)expected.line.length * sizeof(Move));
        }
    }
    for (int i = 0; i < 3; i++)
        engine_close(&others[i]);
}

TEST(a_line_is_legal_and_reaches_the_depth)
{
    Tsv table;
    for (tsv_open(&table, TEST_DATA "/sargon/search.tsv"); tsv_next(&table);) {
        ExactRequest request = {.depth = tsv_number(&table, "depth"), .want_line = true};
        if (table.line_number % 8 && tsv_number(&table, "posq") < 2)
            continue;
        Position position = position_of(tsv_text(&table, "fen"));
        ExactResult result = engine_search(*state, &position, request);
        assert_int_equal(result.line.moves[0], result.move);
        for (int i = 0; i < result.line.length; i++) {
            assert_true(position_is_legal(&position, result.line.moves[i]));
            position_play(&position, result.line.moves[i]);
        }
        bool over = position_perft(&position, 1) == 0;
        assert_true(over || result.line.length >= request.depth);
        if (result.score == SCORE_MATE)
            assert_true(over && position_in_check(&position));
    }
}

TEST(the_best_of_the_single_moves_is_the_answer)
{
    Position position = position_of(MIDDLE_GAME);
    MoveList all;
    position_legal_moves(&position, &all);
    for (int depth = 1; depth <= 4; depth++) {
        ExactResult whole = engine_search(*state, &position, (ExactRequest){.depth = depth});
        for (int i = 0; i < all.count; i++) {
            MoveList only = {1, {all.moves[i]}};
            ExactResult one =
                engine_search(*state, &position, (ExactRequest){.depth = depth, .only = &only});
            assert_int_equal(one.move, all.moves[i]);
            assert_in_range(one.score, one.move == whole.move ? whole.score : SCORE_MATED,
                            whole.score);
        }
    }
}

TEST(no_legal_move)
{
    Position mated = position_of("R5k1/5ppp/8/8/8/8/8/4K3 b - -");
    Position stalemated = position_of("7k/5Q2/8/8/8/8/8/4K3 b - -");
    for (int depth = 1; depth <= 2; depth++) {
        ExactRequest request = {.depth = depth, .want_line = true};
        ExactResult result = engine_search(*state, &mated, request);
        assert_int_equal(result.move, NO_MOVE);
        assert_int_equal(result.score, SCORE_MATED);
        result = engine_search(*state, &stalemated, request);
        assert_int_equal(result.move, NO_MOVE);
        assert_int_equal(result.score, SCORE_LEVEL);
        assert_int_equal(result.line.length, 0);
    }
}

static bool after_a_while(void *context, uint64_t nodes)
{
    (void)context;
    return nodes > 50000;
}

TEST(a_stopped_search_leaves_a_legal_move_and_no_trace)
{
    const Engine *engine = *state;
    Position position = position_of(MIDDLE_GAME);
    ExactResult before = engine_search(engine, &position, (ExactRequest){.depth = 4});
    ExactRequest endless = {.depth = MAX_DEPTH, .hooks.should_stop = after_a_while};
    ExactResult stopped;
    assert_false(exact_search(engine->exact, &position, &endless, &stopped));
    assert_true(position_is_legal(&position, stopped.move));
    assert_in_range(stopped.nodes, 50000, 60000);

    ExactResult after = engine_search(engine, &position, (ExactRequest){.depth = 4});
    assert_int_equal(after.move, before.move);
    assert_int_equal(after.score, before.score);
    assert_int_equal(after.nodes, before.nodes);
}

// Only the opposition wins the pawn, some 26 plies on.
TEST(depth_twenty_and_beyond)
{
    Position position = position_of("8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - - 0 40");
    ExactResult shallow = engine_search(*state, &position, (ExactRequest){.depth = 6});
    ExactResult deep =
        engine_search(*state, &position, (ExactRequest){.depth = 28, .want_line = true});
    assert_int_equal(deep.move, move_of(&position, "a1b1"));
    assert_true(deep.score > shallow.score);
    assert_true(deep.line.length >= 28);
    // There are few positions here, so a search that knows them again stays small.
    assert_in_range(deep.nodes, 1, 3000000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_and_table_size_change_no_answer),
        cmocka_unit_test(a_line_is_legal_and_reaches_the_depth),
        cmocka_unit_test(the_best_of_the_single_moves_is_the_answer),
        cmocka_unit_test(no_legal_move),
        cmocka_unit_test(a_stopped_search_leaves_a_legal_move_and_no_trace),
        cmocka_unit_test(depth_twenty_and_beyond),
    };
    return cmocka_run_group_tests(tests, open_engine, close_engine);
}
