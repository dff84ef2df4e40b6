// What the Improved style knows without searching.
#include "improved/rig.h"

#include "engines/improved/endgames.h"
#include "engines/improved/evaluation.h"
#include "engines/improved/static_exchange.h"
#include "engines/improved/terms.inc.h"

static int evaluate_fen(const char *fen)
{
    Position position = position_of(fen);
    return evaluation_faded(&position, evaluate(&position));
}

TEST(prefers_the_better_of_two_positions)
{
    static const struct {
        const char *why;
        const char *better;
        const char *worse;
    } ROWS[] = {
        {"development", "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R w",
         "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w"},
        {"no fork", "6k1/5ppp/8/8/3p4/1N3N2/5PPP/6K1 w", "6k1/5ppp/8/8/3p4/2N1N3/5PPP/6K1 w"},
        {"sound pawns", "4k3/ppp5/8/8/8/8/PPP5/4K3 w", "4k3/ppp5/8/8/8/P7/P1P5/4K3 w"},
        {"a passed pawn", "4k3/pp6/8/3P4/8/8/P7/4K3 w", "4k3/pp6/8/2P5/8/8/P7/4K3 w"},
        {"out of the square", "8/7p/5k2/P7/8/8/8/7K w", "8/7p/3k4/P7/8/8/8/7K w"},
        {"shelter", "r2q1rk1/ppp2ppp/8/8/8/8/PPP2PPP/R2Q1RK1 w",
         "r2q1rk1/ppp2ppp/8/8/6PP/8/PPP2P2/R2Q1RK1 w"},
        {"an active king", "6k1/5ppp/8/8/4K3/8/5PPP/8 w", "6k1/5ppp/8/8/8/8/5PPP/6K1 w"},
        {"an open file", "6k1/ppp2ppp/8/8/8/8/PPP2PPP/3R2K1 w",
         "6k1/ppp2ppp/8/8/8/8/PPP2PPP/2R3K1 w"},
        {"the edge", "4k3/8/4K3/8/8/8/8/R7 w", "8/8/4k3/8/4K3/8/8/R7 w"},
        {"the bishop's corner", "7k/8/5K2/8/4N3/8/8/2B5 w", "7k/8/5K2/8/4N3/8/8/3B4 w"},
        {"like bishops", "4k3/4bp2/8/8/8/8/3BPPP1/4K3 w", "4k3/3b1p2/8/8/8/8/3BPPP1/4K3 w"},
        {"time in hand", "r3k3/8/8/8/8/8/8/Q3K3 w - - 0 80", "r3k3/8/8/8/8/8/8/Q3K3 w - - 60 80"},
    };
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        if (evaluate_fen(ROWS[i].better) <= evaluate_fen(ROWS[i].worse))
            fail_msg("%s: %d against %d", ROWS[i].why, evaluate_fen(ROWS[i].better),
                     evaluate_fen(ROWS[i].worse));
    }
}

TEST(sees_that_some_leads_do_not_win)
{
    static const char *const DRAWN[] = {
        "4k3/8/8/8/8/8/8/1N2K1N1 w", // two knights
        "4k3/4p3/8/8/8/8/8/2B1K3 w", // a bishop against a pawn
        "4kb2/8/8/8/8/8/8/R3K3 w",   // a rook against a bishop
        "k7/8/8/P7/8/8/8/2B1K3 w",   // the wrong bishop
        "8/8/4k3/8/4P3/4K3/8/8 w",   // a king in the pawn's way
    };
    for (int i = 0; i < COUNT_OF(DRAWN); i++)
        assert_in_range(evaluate_fen(DRAWN[i]) + 75, 0, 150);
    assert_true(evaluate_fen("k7/8/8/P7/8/8/8/3BK3 w") > 300);
}

static Position with_colours_changed(const Position *position)
{
    Position changed = *position;
    for (int kind = PAWN; kind <= KING; kind++)
        changed.kinds[kind] = __builtin_bswap64(position->kinds[kind]);
    for (int side = WHITE; side <= BLACK; side++)
        changed.sides[side] = __builtin_bswap64(position->sides[!side]);
    changed.unmoved = __builtin_bswap64(position->unmoved);
    changed.side = !position->side;
    return changed;
}

// One copy of the terms, and not one in each test.
static __attribute__((noinline)) void count_terms(const Position *position, int *counts)
{
    sum_of_terms(position, counts);
}

static Position scattered(int number, uint64_t *seed)
{
    return rig_scatter(number % 2 ? "KQRRBBNPPPPkqrbnnpppp" : "KPPPkppp", seed);
}

// SARGON's exchanges are left out: their quirks depend on the order of the squares.
TEST(the_terms_treat_both_colours_alike)
{
    uint64_t seed = 4;
    for (int i = 0; i < 500; i++) {
        Position position = scattered(i, &seed), changed = with_colours_changed(&position);
        int counts[WEIGHT_COUNT] = {0};
        count_terms(&position, counts);
        count_terms(&changed, counts);
        for (int weight = 0; weight < WEIGHT_COUNT; weight++)
            if (weight < TERM_LOSES_EXCHANGE || weight > LAST_SECOND_LOSS)
                assert_int_equal(counts[weight], 0);
    }
}

// The fit sees only the counts. This also holds the code for this processor to the portable code.
TEST(an_evaluation_is_the_sum_of_its_counted_terms)
{
    uint64_t seed = 5;
    for (int i = 0; i < 500; i++) {
        Position position = scattered(i, &seed);
        int counts[WEIGHT_COUNT] = {0}, sum = 0, phase = phase_of(&position);
        count_terms(&position, counts);
        for (int weight = 0; weight < WEIGHT_COUNT; weight++)
            sum += counts[weight] * (middlegame_part(WEIGHTS[weight]) * phase +
                                     endgame_part(WEIGHTS[weight]) * (MAX_PHASE - phase));
        sum /= MAX_PHASE;
        sum = sum * endgame_scale_factor(&position, sum > 0 ? WHITE : BLACK) / FULL_SCALE;
        assert_int_equal(evaluate(&position), for_side(position.side, sum));
    }
}

TEST(sargons_control_and_exchanges_are_among_the_terms)
{
    Position forked = position_of("6k1/5ppp/8/8/3p4/2N1R3/5PPP/6K1 w");
    Appraisal book;
    appraise(&forked, BLACK, NO_SQUARE, &book);
    int counts[WEIGHT_COUNT] = {0};
    count_terms(&forked, counts);
    assert_int_equal(counts[TERM_BOARD_CONTROL], book.control - development(&forked, true));
    assert_int_equal(counts[TERM_LOSES_EXCHANGE + 1], 2);
    assert_int_equal(2 * counts[TERM_WORST_LOSS + 1], book.best_gain);
    assert_int_equal(2 * counts[TERM_SECOND_LOSS + 1], book.second_gain);
}

TEST(static_exchange_gives_what_a_move_nets)
{
    static const struct {
        const char *fen;
        const char *move;
        int nets;
    } ROWS[] = {
        {"4k3/8/8/3p4/8/8/8/3RK3 w", "d1d5", 100},
        {"4k3/8/4p3/3p4/8/8/8/3RK3 w", "d1d5", -400},
        {"3rk3/8/8/3p4/8/8/3R4/3RK3 w", "d2d5", 100},    // a rook behind a rook
        {"3rk3/3r4/8/3p4/8/8/3R4/3RK3 w", "d2d5", -400}, // on both sides
        {"4k3/3p4/8/8/8/8/3R4/3RK3 w", "d2d7", 100},     // the king may not take
        {"4k3/3p4/8/8/8/8/3R4/4K3 w", "d2d7", -400},
        {"3rk3/8/8/3pP3/8/8/8/3RK3 w - d6", "e5d6", 100}, // the pawn taken no longer blocks
        {"7r/P3k3/8/8/8/8/8/4K3 w", "a7a8q", -100},
        {"4k3/8/4p3/8/8/2N5/8/4K3 w", "c3d5", -300},
    };
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        Position position = position_of(ROWS[i].fen);
        Move move = move_of(&position, ROWS[i].move);
        assert_true(static_exchange_at_least(&position, move, ROWS[i].nets));
        assert_false(static_exchange_at_least(&position, move, ROWS[i].nets + 1));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(prefers_the_better_of_two_positions),
        cmocka_unit_test(sees_that_some_leads_do_not_win),
        cmocka_unit_test(the_terms_treat_both_colours_alike),
        cmocka_unit_test(an_evaluation_is_the_sum_of_its_counted_terms),
        cmocka_unit_test(sargons_control_and_exchanges_are_among_the_terms),
        cmocka_unit_test(static_exchange_gives_what_a_move_nets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
