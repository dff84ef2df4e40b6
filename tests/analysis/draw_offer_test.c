// The computer's answer to an offer of a draw.
#include "analysis/draw_offer.h"
#include "analysis/rig.h"
#include "support/test.h"

static DrawAnswer answer_of(int side, const char *fen)
{
    TrackedPosition game = game_after(fen, "", NULL);
    return answer_draw_offer(shared_judge(), &game, side);
}

TEST(a_level_game_must_be_played_first)
{
    assert_int_equal(answer_of(BLACK, FEN_START), DRAW_TOO_EARLY);
    assert_int_equal(answer_of(BLACK, "r5k1/5ppp/8/8/8/7P/5PP1/1R4K1 b - - 0 20"), DRAW_ACCEPTED);
}

TEST(the_side_that_is_worse_accepts_whoever_is_to_move)
{
    const char *queen_up = "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    assert_int_equal(answer_of(BLACK, queen_up), DRAW_ACCEPTED);
    assert_int_equal(answer_of(WHITE, queen_up), DRAW_STANDS_BETTER);
}

TEST(a_mate_counts_for_more_than_material)
{
    const char *back_rank = "6k1/5ppp/8/7q/8/8/8/R3K3 w - - 0 40";
    assert_int_equal(answer_of(WHITE, back_rank), DRAW_STANDS_BETTER);
    assert_int_equal(answer_of(BLACK, back_rank), DRAW_ACCEPTED);
}

TEST(a_pawn_that_cannot_be_forced_through_is_no_reason_to_play_on)
{
    assert_int_equal(answer_of(WHITE, "8/4k3/8/4P3/4K3/8/8/8 w - - 0 60"), DRAW_ACCEPTED);
    assert_int_equal(answer_of(WHITE, "4k3/8/4K3/4P3/8/8/8/8 w - - 0 60"), DRAW_STANDS_BETTER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_game_must_be_played_first),
        cmocka_unit_test(the_side_that_is_worse_accepts_whoever_is_to_move),
        cmocka_unit_test(a_mate_counts_for_more_than_material),
        cmocka_unit_test(a_pawn_that_cannot_be_forced_through_is_no_reason_to_play_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
