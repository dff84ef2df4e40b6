// What must hold of the wins, draws and losses, however their curves are fitted.
#include "analysis/searcher.h"
#include "analysis/wdl.h"
#include "engine/fixture.h"
#include "notation/fen.h"
#include "support/test.h"

enum { WIDEST_SCORE = 12000 };

static Wdl wdl_at(int style, const char *fen, int centipawns)
{
    Position position = position_of(fen);
    return wdl_of((ChessStyle)style, &position, (ChessScore){.centipawns = centipawns});
}

TEST(a_better_score_is_never_worse_and_both_sides_agree)
{
    static const char *const boards[] = {
        FEN_START,
        "4k3/4p3/8/8/8/8/4P3/4K3 w - - 0 1",
        "r3k3/ppp5/8/8/8/8/PPP5/R3K3 b - - 0 1",
        "qqqqkqqq/pppppppp/8/8/8/8/PPPPPPPP/QQQQKQQQ w - - 0 1",
    };
    for (int style = 0; style < STYLE_COUNT; style++) {
        for (size_t i = 0; i < sizeof boards / sizeof *boards; i++) {
            Position position = position_of(boards[i]);
            Wdl last = {.losses = WDL_GAMES};
            for (int score = -WIDEST_SCORE; score <= WIDEST_SCORE; score++) {
                Wdl wdl = wdl_of((ChessStyle)style, &position, (ChessScore){score, 0});
                Wdl other = wdl_of((ChessStyle)style, &position, (ChessScore){-score, 0});
                assert_in_range(wdl.draws, 0, WDL_GAMES);
                assert_int_equal(wdl.wins + wdl.draws + wdl.losses, WDL_GAMES);
                assert_true(wdl.wins >= last.wins && wdl.losses <= last.losses);
                assert_int_equal(wdl.wins, other.losses);
                last = wdl;
            }
            assert_int_equal(last.wins, WDL_GAMES);
        }
    }
}

TEST(a_mate_is_certain)
{
    Position position = position_of(FEN_START);
    for (int style = 0; style < STYLE_COUNT; style++) {
        assert_int_equal(wdl_of((ChessStyle)style, &position, (ChessScore){0, 9}).wins, WDL_GAMES);
        assert_int_equal(wdl_of((ChessStyle)style, &position, (ChessScore){0, -1}).losses,
                         WDL_GAMES);
    }
}

TEST(a_side_without_the_means_never_wins)
{
    for (int style = 0; style < STYLE_COUNT; style++) {
        assert_int_equal(wdl_at(style, "4k3/8/8/8/8/8/8/2B1K3 w - -", 300).draws, WDL_GAMES);
        assert_int_equal(wdl_at(style, "4k3/8/8/8/8/8/8/B1B1K3 w - -", 600).draws, WDL_GAMES);
        assert_int_equal(wdl_at(style, "4k3/p7/8/8/8/8/8/1N2K3 w - -", 200).wins, 0);
        assert_int_equal(wdl_at(style, "4k3/p7/8/8/8/8/8/1N2K3 b - -", -200).losses, 0);
        assert_true(wdl_at(style, "4k3/8/8/8/8/8/8/Q3K3 w - -", 900).wins > 0);
    }
}

TEST(a_level_ending_is_drawn_more_often_than_a_level_opening)
{
    for (int style = 0; style < STYLE_COUNT; style++)
        assert_true(wdl_at(style, "4k3/4p3/8/8/8/8/4P3/4K3 w - -", 0).draws >
                    wdl_at(style, FEN_START, 0).draws);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_better_score_is_never_worse_and_both_sides_agree),
        cmocka_unit_test(a_mate_is_certain),
        cmocka_unit_test(a_side_without_the_means_never_wins),
        cmocka_unit_test(a_level_ending_is_drawn_more_often_than_a_level_opening),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
