// What improved.h promises its callers.
#include "improved/rig.h"

#include "notation/fen.h"
#include "system/services.h"

#define MIDDLE_GAME "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R2QKB1R w KQ - 0 9"
#define MANY_QUEENS "7k/6pp/8/Q7/2Q5/4Q3/1Q6/3Q3K w - - 0 1"

typedef struct {
    ImprovedResult heard[64];
    int count;
    int enough; // the reports after which to end the search, or 0
} Listener;

static bool listen(void *context, const ImprovedResult *result)
{
    Listener *listener = context;
    assert_true(listener->count < COUNT_OF(listener->heard));
    listener->heard[listener->count++] = *result;
    return listener->count != listener->enough;
}

static ImprovedResult search_aloud(const char *fen, ImprovedRequest request, Listener *listener)
{
    Game game = rig_game(fen, "");
    request.report = listen;
    request.hooks.context = listener;
    return rig_search(rig_new_engine(), &game, request);
}

TEST(reports_every_depth_with_a_line_that_long)
{
    Listener listener = {0};
    ImprovedResult result = search_aloud(MIDDLE_GAME, (ImprovedRequest){.depth = 9}, &listener);
    assert_int_equal(listener.count, 9);
    for (int i = 0; i < listener.count; i++) {
        assert_int_equal(listener.heard[i].depth, i + 1);
        assert_true(listener.heard[i].line.length > i);
        assert_true(listener.heard[i].deepest > i);
    }
    assert_int_equal(result.depth, 9);
    assert_int_equal(result.move, listener.heard[8].move);
    assert_int_equal(result.nodes, listener.heard[8].nodes);
}

TEST(a_report_can_end_the_search)
{
    Listener listener = {.enough = 3};
    assert_int_equal(search_aloud(FEN_START, (ImprovedRequest){.depth = 9}, &listener).depth, 3);
    assert_int_equal(listener.count, 3);
}

TEST(ranks_several_lines)
{
    Listener listener = {0};
    search_aloud(MIDDLE_GAME, (ImprovedRequest){.depth = 6, .lines = 5}, &listener);
    assert_int_equal(listener.count, 30);
    for (int i = 0; i < listener.count; i++) {
        assert_int_equal(listener.heard[i].rank, i % 5 + 1);
        for (int better = i - i % 5; better < i; better++) {
            assert_int_not_equal(listener.heard[better].move, listener.heard[i].move);
            assert_true(listener.heard[better].score >= listener.heard[i].score);
        }
    }
}

TEST(gives_no_more_lines_than_there_are_moves)
{
    Listener listener = {0};
    search_aloud(FEN_START, (ImprovedRequest){.depth = 1, .lines = 5000}, &listener);
    assert_int_equal(listener.count, 20);
}

TEST(chooses_only_among_the_legal_moves_given)
{
    Game game = rig_game("k7/8/1K6/8/8/8/8/7R w - - 0 1", "");
    MoveList only = {2, {MOVE(SQUARE(7, 0), SQUARE(6, 7), 0), move_of(&game.position, "h1a1")}};
    Improved *engine = rig_new_engine();
    ImprovedResult result = rig_search(engine, &game, (ImprovedRequest){.depth = 3, .only = &only});
    assert_string_equal(rig_text(result.move), "h1a1");
    assert_int_equal(rig_search(engine, &game, (ImprovedRequest){.depth = 3}).mate, 1);
}

TEST(has_no_move_when_the_game_is_over)
{
    Position mated = position_of("k6R/8/1K6/8/8/8/8/8 b - - 0 1");
    Position stalemated = position_of("7k/8/5KQ1/8/8/8/8/8 b - - 0 1");
    ImprovedRequest request = {.depth = 3};
    ImprovedResult result;
    assert_true(improved_search(rig_new_engine(), &mated, &request, &result));
    assert_int_equal(result.move, NO_MOVE);
    assert_true(result.score < -30000);
    assert_true(improved_search(rig_new_engine(), &stalemated, &request, &result));
    assert_int_equal(result.move, NO_MOVE);
    assert_int_equal(result.score, 0);
}

TEST(stops_at_any_node_with_a_legal_move)
{
    Game game = rig_game(MIDDLE_GAME, "");
    for (uint64_t nodes = 1; nodes < 20000; nodes += 1 + nodes / 8) {
        ImprovedRequest request = {.depth = MAX_DEPTH, .nodes = nodes, .lines = (int)(nodes % 3)};
        assert_int_equal(rig_search(rig_new_engine(), &game, request).nodes, nodes);
    }
}

static bool stop_after_5000(void *context, uint64_t nodes)
{
    (void)context;
    return nodes >= 5000;
}

TEST(stops_soon_after_it_is_asked_to)
{
    Position position = position_of(MIDDLE_GAME);
    ImprovedRequest request = {.depth = MAX_DEPTH, .hooks.should_stop = stop_after_5000};
    ImprovedResult result;
    assert_false(improved_search(rig_new_engine(), &position, &request, &result));
    assert_in_range(result.nodes, 5000, 8000);
    assert_true(position_is_legal(&position, result.move));
}

TEST(remembers_until_told_to_forget)
{
    Game game = rig_game(MIDDLE_GAME, "");
    ImprovedRequest request = {.depth = 8};
    void *memory = test_calloc(1, improved_size(RIG_TABLE_BYTES, 1));
    Improved *engine = improved_create(memory, RIG_TABLE_BYTES, 1);
    ImprovedResult first = rig_search(engine, &game, request);
    assert_true(rig_search(engine, &game, request).nodes < first.nodes);

    improved_forget(engine);
    ImprovedResult again = rig_search(engine, &game, request);
    assert_int_equal(again.nodes, first.nodes);
    assert_int_equal(again.move, first.move);
    assert_int_equal(again.score, first.score);
    test_free(memory);
}

TEST(works_with_no_table_to_speak_of)
{
    Game game = rig_game("8/k1P5/2K5/8/8/8/8/8 w - - 0 1", "");
    void *memory = test_calloc(1, improved_size(0, 1));
    Improved *engine = improved_create(memory, 0, 1);
    assert_int_equal(rig_search(engine, &game, (ImprovedRequest){.depth = 5}).mate, 2);
    test_free(memory);
}

// The threads take turns, so that what the helper does for the other is the same every time.
static void run_helper_first(void *context, SearchJob *job, void *data, int count)
{
    (void)context;
    while (count-- > 0)
        job(data, count);
}

TEST(a_helpers_nodes_count_unless_the_search_is_afresh)
{
    Game game = rig_game("8/8/4k3/8/8/8/8/KN6 w - - 0 1", "");
    void *memory = test_calloc(1, improved_size(RIG_TABLE_BYTES, 2));
    Improved *engine = improved_create(memory, RIG_TABLE_BYTES, 2);
    ImprovedRequest request = {.depth = 2};
    uint64_t alone = rig_search(engine, &game, request).nodes;
    request.hooks.run_together = run_helper_first;
    assert_true(rig_search(engine, &game, request).nodes > alone);
    request.afresh = true;
    assert_int_equal(rig_search(engine, &game, request).nodes, alone);
    test_free(memory);
}

// The table is small, so that they keep writing over each other's entries.
TEST(threads_keep_to_the_request)
{
    enum { THREADS = 3, TABLE_BYTES = 1 << 12 };
    void *memory = test_calloc(1, improved_size(TABLE_BYTES, THREADS));
    Improved *engine = improved_create(memory, TABLE_BYTES, THREADS);
    ImprovedRequest request = {
        .depth = 8, .lines = 2, .hooks.run_together = SYSTEM_SERVICES.run_together};
    Game game = rig_game(MIDDLE_GAME, "");
    assert_int_equal(rig_search(engine, &game, request).depth, 8);

    Game mating = rig_game("8/k1P5/2K5/8/8/8/8/8 w - - 0 1", "");
    assert_int_equal(rig_search(engine, &mating, request).mate, 2);

    request.depth = MAX_DEPTH;
    request.nodes = 20000;
    ImprovedResult result;
    assert_false(improved_search(engine, &game.position, &request, &result));
    assert_true(result.nodes >= request.nodes && position_is_legal(&game.position, result.move));
    test_free(memory);
}

TEST(brings_a_depth_into_range)
{
    assert_int_equal(rig_answer(FEN_START, "", 0).depth, 1);
    assert_int_equal(rig_answer("8/8/4k3/8/8/8/8/KN6 w - - 0 1", "", 1000).depth, MAX_DEPTH);
}

TEST(takes_a_history_of_any_length)
{
    Game game = rig_game(FEN_START, "");
    static const char *const SHUFFLE[] = {"g1h3", "g8h6", "h3g1", "h6g8"};
    while (game.plies < RIG_MAX_PLIES)
        rig_play(&game, move_of(&game.position, SHUFFLE[game.plies % 4]));
    ImprovedResult result = rig_search(rig_new_engine(), &game, (ImprovedRequest){.depth = 4});
    assert_int_equal(result.depth, 4);
}

TEST(captures_come_to_an_end)
{
    Game game = rig_game("qqqqkqqq/qqqqqqqq/8/8/8/8/QQQQQQQQ/QQQQKQQQ w - - 0 1", "");
    ImprovedRequest request = {.depth = 1, .nodes = 1000000};
    assert_int_equal(rig_search(rig_new_engine(), &game, request).depth, 1);
}

TEST(copes_with_crowded_boards)
{
    assert_int_equal(rig_answer(MANY_QUEENS, "", 6).mate, 1);
    uint64_t seed = 3;
    for (int i = 0; i < 40; i++) {
        Game game = {.position = rig_scatter("KQQQQQRRBBNNPPkqqqqqrrbbnnpp", &seed)};
        rig_search(rig_new_engine(), &game, (ImprovedRequest){.depth = 6, .nodes = 10000});
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reports_every_depth_with_a_line_that_long),
        cmocka_unit_test(a_report_can_end_the_search),
        cmocka_unit_test(ranks_several_lines),
        cmocka_unit_test(gives_no_more_lines_than_there_are_moves),
        cmocka_unit_test(chooses_only_among_the_legal_moves_given),
        cmocka_unit_test(has_no_move_when_the_game_is_over),
        cmocka_unit_test(stops_at_any_node_with_a_legal_move),
        cmocka_unit_test(stops_soon_after_it_is_asked_to),
        cmocka_unit_test(remembers_until_told_to_forget),
        cmocka_unit_test(works_with_no_table_to_speak_of),
        cmocka_unit_test(a_helpers_nodes_count_unless_the_search_is_afresh),
        cmocka_unit_test(threads_keep_to_the_request),
        cmocka_unit_test(brings_a_depth_into_range),
        cmocka_unit_test(takes_a_history_of_any_length),
        cmocka_unit_test(captures_come_to_an_end),
        cmocka_unit_test(copes_with_crowded_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
