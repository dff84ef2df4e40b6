// The search as a caller without a system uses it: fixed memory, no clock and no threads.
#include "analysis/explanation.h"
#include "analysis/tracked_position.h"
#include "engine/fixture.h"
#include "engines/improved/improved.h"
#include "notation/fen.h"
#include "support/test.h"

#define BUSY "r1bq1rk1/ppp1n1bp/3p1np1/3Pp3/2P1Pp2/2NN1P2/PP1BB1PP/R2Q1RK1 w - - 0 13"

enum { MEGABYTE = 1 << 20 };

static const int megabytes[STYLE_COUNT] = {1, 1};
static Searcher searcher;
static char *memory;

static int open_searcher(void **state)
{
    (void)state;
    memory = calloc(1, searcher_fixed_size(megabytes));
    searcher_init_fixed(&searcher, NULL, megabytes, memory);
    return !memory;
}

static int close_searcher(void **state)
{
    (void)state;
    free(memory);
    return 0;
}

// Says yes at the poll of that number, and must not be asked again.
typedef struct {
    int polls, last;
} PollCount;

static bool count_poll(void *context)
{
    PollCount *count = context;
    assert_true(count->polls < count->last);
    return ++count->polls == count->last;
}

static bool count_engine_poll(void *context, uint64_t nodes)
{
    (void)nodes;
    return count_poll(context);
}

static const int last_polls[] = {1, 3, 10, 40, 1000000};
enum { LAST_POLL_COUNT = sizeof last_polls / sizeof *last_polls };

TEST(memory_is_untouched_until_a_search_needs_it)
{
    searcher_forget(&searcher);
    char seen = 0;
    for (size_t i = 0, size = searcher_fixed_size(megabytes); i < size; i++)
        seen |= memory[i];
    assert_int_equal(seen, 0);
}

TEST(a_single_pass_is_the_exact_engines_own_search_wherever_it_stops)
{
    Position position = position_of(BUSY);
    for (int i = 0; i < LAST_POLL_COUNT; i++) {
        PollCount ours = {.last = last_polls[i]}, engines = ours;
        Engine engine = engine_open(MEGABYTE, 1);
        ExactRequest plain = {.depth = 6, .hooks = {count_engine_poll, .context = &engines}};
        ExactResult expected;
        bool finished = exact_search(engine.exact, &position, &plain, &expected);
        engine_close(&engine);

        SearchRequest request = {.depth = 6,
                                 .single_pass = true,
                                 .move_only = true,
                                 .should_stop = count_poll,
                                 .context = &ours};
        SearchResult best;
        close_searcher(NULL);
        open_searcher(NULL);
        assert_int_equal(search_position(&searcher, &position, NULL, &request, &best),
                         finished ? SEARCH_DONE : SEARCH_STOPPED);
        assert_int_equal(search_result_move(&best), expected.move);
        assert_int_equal(best.byte, finished ? expected.score : NO_BYTE);
        assert_int_equal(ours.polls, engines.polls);
    }
}

TEST(a_single_pass_is_the_improved_engines_own_search_wherever_it_stops)
{
    enum { NODES = 50 * 1024 }; // the last node is one at which it polls
    Position position = position_of(BUSY);
    for (int i = 0; i < LAST_POLL_COUNT; i++) {
        PollCount ours = {.last = last_polls[i]}, engines = ours;
        void *own = calloc(1, improved_size(MEGABYTE, 1));
        ImprovedRequest plain = {
            .depth = MAX_DEPTH, .nodes = NODES, .hooks = {count_engine_poll, .context = &engines}};
        ImprovedResult expected;
        improved_search(improved_create(own, MEGABYTE, 1), &position, &plain, &expected);
        free(own);

        SearchRequest request = {.setup.style = CHESS_STYLE_IMPROVED,
                                 .nodes = NODES,
                                 .single_pass = true,
                                 .should_stop = count_poll,
                                 .context = &ours};
        SearchResult best;
        searcher_forget(&searcher);
        assert_int_equal(search_position(&searcher, &position, NULL, &request, &best),
                         engines.polls == engines.last ? SEARCH_STOPPED : SEARCH_DONE);
        assert_int_equal(search_result_move(&best), expected.move);
        assert_int_equal(best.centipawns, expected.score);
        assert_int_equal(best.line.length, expected.line.length);
        assert_int_equal(ours.polls, engines.polls);
    }
}

// Nearly every move mates, so no line takes enough nodes for the engine to poll.
#define MOST_MOVES "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1"

enum { LINES_BEFORE_STOP = 3, LONG_DEPTH = 8 };

static void count_deep_line(void *context, const SearchResult *result)
{
    *(int *)context += result->depth == LONG_DEPTH;
}

static bool has_enough_lines(void *context)
{
    return *(int *)context >= LINES_BEFORE_STOP;
}

TEST(a_stop_is_heard_between_lines_that_take_no_time)
{
    Position position = position_of(MOST_MOVES);
    int lines = 0;
    SearchRequest request = {.depth = LONG_DEPTH,
                             .lines = 500,
                             .report = count_deep_line,
                             .should_stop = has_enough_lines,
                             .context = &lines};
    SearchResult best;
    assert_int_equal(search_position(&searcher, &position, NULL, &request, &best), SEARCH_STOPPED);
    assert_int_equal(lines, LINES_BEFORE_STOP);

    request.depth = MAX_DEPTH;
    assert_int_equal(search_position(&searcher, &position, NULL, &request, &best), SEARCH_STOPPED);
    assert_int_equal(best.depth, 1);
    assert_int_equal(best.mate, 1);
}

TEST(both_styles_give_a_mate_with_its_line_and_without_a_clock_ignore_the_time)
{
    Position position = position_of("7k/8/8/8/8/8/R7/1R2K3 w - - 0 1");
    for (int style = 0; style < STYLE_COUNT; style++) {
        SearchRequest request = {
            .setup.style = (ChessStyle)style, .depth = 4, .time = time_plan_for_move(0, 0)};
        SearchResult best;
        assert_int_equal(search_position(&searcher, &position, NULL, &request, &best), SEARCH_DONE);
        assert_int_equal(best.mate, 2);
        assert_int_equal(best.line.length, 3);
    }
}

TEST(the_seed_picks_the_book_move)
{
    Position start = position_of(FEN_START);
    for (unsigned seed = 0; seed < 2; seed++) {
        SearchResult best;
        search_position(&searcher, &start, NULL, &(SearchRequest){.use_book = true, .seed = seed},
                        &best);
        assert_int_equal(search_result_move(&best), move_of(&start, seed ? "d2d4" : "e2e4"));
    }
}

static void play_round(TrackedPosition *tracked, const char *const moves[4], int plies)
{
    for (int ply = 0; ply < plies; ply++)
        tracked_position_play(tracked, move_of(&tracked->position, moves[ply % 4]));
}

TEST(the_side_behind_takes_a_repetition_that_the_history_offers)
{
    static const char *const round[] = {"b1c1", "h8g8", "c1b1", "g8h8"};
    Position start = position_of("7k/8/8/8/8/8/8/KQ6 w - - 0 1");
    TrackedPosition tracked;
    tracked_position_begin(&tracked, &start);
    play_round(&tracked, round, 7);

    SearchRequest request = {.setup.style = CHESS_STYLE_IMPROVED, .depth = 4};
    SearchResult best;
    searcher_forget(&searcher);
    search_position(&searcher, &tracked.position, NULL, &request, &best);
    assert_true(best.centipawns < -500);
    searcher_forget(&searcher);
    search_position(&searcher, &tracked.position, &tracked.history, &request, &best);
    assert_int_equal(search_result_move(&best), move_of(&tracked.position, "g8h8"));
    assert_int_equal(best.centipawns, 0);
}

TEST(a_full_history_forgets_its_oldest_move)
{
    static const char *const round[] = {"g1f3", "g8f6", "f3g1", "f6g8"};
    Position replayed = position_of(FEN_START);
    TrackedPosition tracked;
    tracked_position_begin(&tracked, &replayed);
    play_round(&tracked, round, CHESS_HISTORY_PLIES + 3);

    assert_int_equal(tracked.history.count, CHESS_HISTORY_PLIES);
    position_from_diagram(&replayed, &tracked.history.origin);
    assert_int_equal(replayed.quiet_plies, 3);
    for (int i = 0; i < tracked.history.count; i++)
        position_play(&replayed, tracked.history.moves[i]);
    assert_int_equal(position_key(&replayed), position_key(&tracked.position));
}

TEST(a_ranking_keeps_to_its_room)
{
    Position position = position_of(BUSY);
    for (int style = 0; style < STYLE_COUNT; style++) {
        ExplainedMove moves[3];
        MoveRanking ranking = {.moves = moves, .capacity = 3};
        SearchRequest request = {.setup.style = (ChessStyle)style, .depth = 3};
        assert_int_equal(explain_moves(&searcher, &position, NULL, &request, &ranking),
                         SEARCH_DONE);
        assert_int_equal(ranking.count, 3);
        assert_true(moves[0].result.centipawns >= moves[2].result.centipawns);
    }
}

#define WITH_SEARCHER(test) cmocka_unit_test_setup_teardown(test, open_searcher, close_searcher)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_SEARCHER(memory_is_untouched_until_a_search_needs_it),
        WITH_SEARCHER(a_single_pass_is_the_exact_engines_own_search_wherever_it_stops),
        WITH_SEARCHER(a_single_pass_is_the_improved_engines_own_search_wherever_it_stops),
        WITH_SEARCHER(a_stop_is_heard_between_lines_that_take_no_time),
        WITH_SEARCHER(both_styles_give_a_mate_with_its_line_and_without_a_clock_ignore_the_time),
        WITH_SEARCHER(the_seed_picks_the_book_move),
        WITH_SEARCHER(the_side_behind_takes_a_repetition_that_the_history_offers),
        cmocka_unit_test(a_full_history_forgets_its_oldest_move),
        WITH_SEARCHER(a_ranking_keeps_to_its_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
