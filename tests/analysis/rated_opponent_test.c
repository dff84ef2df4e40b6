// The rated opponents: alike everywhere, and with none of the faults that weakened engines have.
#include "analysis/rating.h"
#include "analysis/rig.h"
#include "analysis/strength.h"
#include "engines/board/moves.h"
#include "support/test.h"
#include "system/services.h"

#define BUSY "r1bq1rk1/ppp1n1bp/3p1np1/3Pp3/2P1Pp2/2NN1P2/PP1BB1PP/R2Q1RK1 w - - 0 13"

enum { LONGEST_GAME = 300, AT_RANDOM = -1, LEVEL_1 = -2 };

static SearchResult think(Searcher *searcher, const TrackedPosition *game, SearchRequest request)
{
    SearchResult result;
    request.setup.threads = 1;
    assert_int_equal(search_position(searcher, &game->position, &game->history, &request, &result),
                     SEARCH_DONE);
    return result;
}

// `player` is a rating, or LEVEL_1.
static Move choice_of(int player, unsigned seed, const TrackedPosition *game)
{
    SearchRequest request = {.rating = player, .seed = seed, .use_book = true};
    if (player == LEVEL_1)
        request = (SearchRequest){.depth = 1, .single_pass = true};
    SearchResult result = think(shared_judge()->searcher, game, request);
    return search_result_move(&result);
}

// Plays until the game ends or `plies` are up. Returns White's half points.
static int play_out(TrackedPosition *game, int white, int black, unsigned seed, int plies)
{
    uint64_t chance = seed;
    for (;; plies--) {
        const Position *position = &game->position;
        MoveList list;
        position_legal_moves(position, &list);
        if (!list.count && position_in_check(position))
            return position->side == WHITE ? 0 : 2;
        if (!list.count || !plies || position->quiet_plies >= 100 || position_is_dead(position))
            return 1;
        int player = position->side == WHITE ? white : black;
        Move move = player == AT_RANDOM ? list.moves[draw_below(&chance, list.count)]
                                        : choice_of(player, seed, game);
        assert_true(position_is_legal(position, move));
        tracked_position_play(game, move);
    }
}

static int percent_against(int player, int other, int games)
{
    int half_points = 0;
    for (int i = 0; i < games; i++) {
        TrackedPosition game = game_after(FEN_START, "", NULL);
        half_points += i % 2 ? 2 - play_out(&game, other, player, (unsigned)i, LONGEST_GAME)
                             : play_out(&game, player, other, (unsigned)i, LONGEST_GAME);
    }
    return 50 * half_points / games;
}

typedef bool Outcome(const Position *after);

// For how many seeds in 100 the opponent's move has that outcome.
static int percent_of(Outcome *outcome, int rating, const char *fen)
{
    TrackedPosition game = game_after(fen, "", NULL);
    int seeds = rating <= 1400 || FULL_RUN ? 100 : 4, count = 0;
    for (int seed = 0; seed < seeds; seed++) {
        Position after = game.position;
        position_play(&after, choice_of(rating, (unsigned)seed, &game));
        count += outcome(&after);
    }
    return 100 * count / seeds;
}

static bool queen_is_attacked(const Position *after)
{
    Bitboard queen = pieces_of(after, !after->side, QUEEN);
    return attackers_of(after, after->side, first_square(queen), occupied_squares(after));
}

static bool knight_is_taken(const Position *after)
{
    return !after->kinds[KNIGHT];
}

static bool mate_follows(const Position *after)
{
    TrackedPosition game;
    SearchResult result;
    tracked_position_begin(&game, after);
    judge_search(shared_judge(), &game, NO_MOVE, 200, &result);
    return result.mate == 1;
}

TEST(neither_earlier_searches_nor_the_table_change_a_move)
{
    TrackedPosition game = game_after(BUSY, "", NULL);
    Searcher other;
    searcher_init(&other, &SYSTEM_SERVICES);
    SearchRequest plain = {.setup = {CHESS_STYLE_IMPROVED, 1, 3}, .nodes = 5000};
    SearchResult untouched = think(&other, &game, plain);

    // What it overlooked does not mislead the next search.
    searcher_forget(&other);
    think(&other, &game, (SearchRequest){.setup.megabytes = 3, .rating = 1400});
    SearchResult later = think(&other, &game, plain);
    assert_int_equal(later.centipawns, untouched.centipawns);
    assert_int_equal(later.depth, untouched.depth);

    for (int rating = RATING_LEAST; rating <= RATING_MOST; rating += 450) {
        SearchRequest request = {.setup.megabytes = 3, .rating = rating, .seed = 7};
        think(&other, &game, plain);
        SearchResult one = think(&other, &game, request);
        request.single_pass = true;
        request.lines = 3;
        SearchResult two = think(shared_judge()->searcher, &game, request);
        assert_int_equal(search_result_move(&one), search_result_move(&two));
        assert_int_equal(one.centipawns, two.centipawns);
        assert_int_equal(one.nodes, two.nodes);
    }
    searcher_release(&other);
}

// If this changes, so may every step: measure the ladder again.
TEST(a_game_goes_the_same_way_on_every_machine)
{
    TrackedPosition game = game_after(FEN_START, "", NULL);
    play_out(&game, 1700, 900, 1978, 40);
    char fen[FEN_SIZE];
    fen_write(&game.position, fen);
    assert_string_equal(fen, "2r2qk1/ppp4p/2n2Pp1/8/8/1N4QP/PPPR4/4R1K1 w - - 1 21");
}

TEST(every_rating_keeps_to_its_nodes_and_more_rating_is_never_less_skill)
{
    TrackedPosition game = game_after(BUSY, "", NULL);
    Strength last = strength_of(0, 0, &game.position);
    for (int rating = RATING_LEAST; rating < RATING_FULL_STRENGTH + 10; rating++) {
        Strength strength = strength_of(rating, 0, &game.position);
        assert_true(strength.nodes >= last.nodes && strength.most_nodes <= 250000);
        assert_true(strength.oversight.blindness <= last.oversight.blindness);
        assert_true(strength.oversight.misjudgement <= last.oversight.misjudgement);
        last = strength;
    }
    game = game_after("k7/8/qqqqqqqq/8/8/QQQQQQQQ/8/K7 w - - 1 40", "", NULL);
    for (int rating = RATING_LEAST; rating <= RATING_MOST; rating += 600) {
        SearchResult result =
            think(shared_judge()->searcher, &game, (SearchRequest){.rating = rating});
        assert_true(position_is_legal(&game.position, search_result_move(&result)));
        assert_in_range(result.nodes, 1, strength_of(rating, 0, &game.position).most_nodes);
    }
}

// The bishop attacks her from afar, and backwards.
TEST(only_beginners_hand_over_the_queen)
{
    const char *fen = "r4rk1/1pp2ppp/8/8/2Q5/8/bPP2PPP/2KR3R w - - 4 30";
    assert_in_range(percent_of(queen_is_attacked, 600, fen), 1, 50);
    for (int rating = 1000; rating <= RATING_MOST; rating += RATING_STEP)
        assert_int_equal(percent_of(queen_is_attacked, rating, fen), 0);
}

TEST(a_free_piece_is_missed_less_often_as_the_rating_rises)
{
    const char *fen = "6k1/1p3ppp/1n6/8/8/8/PP3BPP/6K1 w - - 4 30";
    int weakest = percent_of(knight_is_taken, 600, fen);
    assert_in_range(weakest, 35, 70);
    assert_in_range(percent_of(knight_is_taken, 1200, fen), weakest + 10, 99);
    assert_int_equal(percent_of(knight_is_taken, 1600, fen), 100);
}

TEST(everyone_takes_back)
{
    const char *just_captured = "6k1/1p3ppp/1n6/8/8/8/PP3BPP/6K1 w - - 0 30";
    for (int rating = RATING_LEAST; rating <= RATING_MOST; rating += RATING_STEP)
        assert_int_equal(percent_of(knight_is_taken, rating, just_captured), 100);
}

typedef struct {
    int moves, centipawns;
} Losses;

// Adds what the opponent's move loses by a short search that overlooks nothing.
static void add_loss(Losses *losses, int rating, unsigned seed, const TrackedPosition *game,
                     int best)
{
    SearchResult played;
    judge_search(shared_judge(), game, choice_of(rating, seed, game), 1000, &played);
    int loss = best > played.centipawns ? best - played.centipawns : 0;
    losses->moves++;
    losses->centipawns += loss < 500 ? loss : 500;
}

// In the same positions: those of a weak game, in some of which the mover is far behind.
TEST(errors_shrink_with_the_rating_and_do_not_grow_when_behind)
{
    enum { LEVEL, BEHIND, RATINGS = 3 };
    static const int ratings[RATINGS] = {600, 1200, 1800};
    Losses losses[2][RATINGS] = {0};
    for (unsigned seed = 0; seed < 100; seed++) {
        TrackedPosition game = game_after(FEN_START, "", NULL);
        play_out(&game, 1000, 800, seed, 12);
        for (int turn = 0; turn < 16 && play_out(&game, 1000, 800, seed, 3) == 1; turn++) {
            SearchResult best;
            judge_search(shared_judge(), &game, NO_MOVE, 2000, &best);
            if (!best.line.length || best.mate || best.centipawns > 300)
                continue;
            for (int i = 0; i < RATINGS; i++)
                add_loss(&losses[best.centipawns < -300][i], ratings[i], seed, &game,
                         best.centipawns);
        }
    }
    for (int i = 0; i < RATINGS; i++) {
        const Losses *level = &losses[LEVEL][i], *behind = &losses[BEHIND][i];
        assert_true(level->moves >= 20 && behind->moves >= 20);
        assert_true(behind->centipawns / behind->moves <= 3 * level->centipawns / level->moves / 2);
        assert_true(i == 0 || level->centipawns < level[-1].centipawns);
    }
}

TEST(a_lost_game_is_still_defended)
{
    const char *offered = "q4rk1/1p3ppp/1n6/8/8/8/PP3BPP/6K1 w - - 4 30";
    const char *threatened = "4r1k1/5ppp/8/8/8/q7/5PPP/6K1 w - - 4 30";
    assert_in_range(percent_of(knight_is_taken, 1000, offered), 70, 100);
    assert_in_range(percent_of(mate_follows, 1400, threatened), 0, 20);
    for (int rating = 2000; rating <= RATING_MOST; rating += RATING_STEP)
        assert_int_equal(percent_of(mate_follows, rating, threatened), 0);
}

TEST(the_weakest_loses_to_the_first_level_of_1978_but_not_to_chance)
{
    assert_in_range(percent_against(RATING_LEAST, LEVEL_1, FULL_RUN ? 400 : 20), 0, 40);
    assert_in_range(percent_against(RATING_LEAST, AT_RANDOM, FULL_RUN ? 100 : 6), 80, 100);
}

TEST(from_1000_up_a_queen_mates)
{
    static const char *const endings[] = {
        "8/8/8/3k4/8/8/8/K6Q b - - 0 60",
        "7K/8/8/8/4k3/8/8/Q7 w - - 0 60",
        "Q7/8/8/8/8/2k5/8/6K1 w - - 0 60",
    };
    for (int rating = 1000; rating <= RATING_MOST; rating += FULL_RUN ? 100 : 1400) {
        for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
            TrackedPosition game = game_after(endings[i], "", NULL);
            assert_int_equal(play_out(&game, rating, 2000, 1, 40), 2);
        }
    }
}

TEST(twenty_games_with_one_first_move_differ_by_move_four)
{
    static const char *const first_moves[] = {"e4", "d4", "c4", "Nf3", "a3"};
    for (int rating = RATING_LEAST; rating <= RATING_MOST; rating += FULL_RUN ? RATING_STEP : 900) {
        for (size_t first = 0; first < (FULL_RUN ? 5U : 1U); first++) {
            uint64_t keys[20];
            int different = 0;
            for (unsigned seed = 0; seed < 20; seed++) {
                TrackedPosition game = game_after(FEN_START, first_moves[first], NULL);
                play_out(&game, LEVEL_1, rating, seed, 7);
                keys[different] = position_key(&game.position);
                int same = 0;
                while (keys[same] != keys[different])
                    same++;
                different += same == different;
            }
            assert_in_range(different, 8, 20);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neither_earlier_searches_nor_the_table_change_a_move),
        cmocka_unit_test(a_game_goes_the_same_way_on_every_machine),
        cmocka_unit_test(every_rating_keeps_to_its_nodes_and_more_rating_is_never_less_skill),
        cmocka_unit_test(only_beginners_hand_over_the_queen),
        cmocka_unit_test(a_free_piece_is_missed_less_often_as_the_rating_rises),
        cmocka_unit_test(everyone_takes_back),
        cmocka_unit_test(errors_shrink_with_the_rating_and_do_not_grow_when_behind),
        cmocka_unit_test(a_lost_game_is_still_defended),
        cmocka_unit_test(the_weakest_loses_to_the_first_level_of_1978_but_not_to_chance),
        cmocka_unit_test(from_1000_up_a_queen_mates),
        cmocka_unit_test(twenty_games_with_one_first_move_differ_by_move_four),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
