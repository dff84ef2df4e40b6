// The curves of chances, and a player's rating.
#include <math.h>

#include "analysis/chances.h"
#include "analysis/rating.h"
#include "support/chance.h"
#include "support/test.h"

static void assert_near(int chances, double share)
{
    assert_true(fabs(chances - CHANCES_CERTAIN * share) < 1);
}

TEST(whole_numbers_follow_the_formulas)
{
    for (int lead = -21000; lead <= 21000; lead += 7) {
        assert_near(chances_of_score((ChessScore){.centipawns = lead}),
                    1 / (1 + exp(-0.00368 * lead)));
        assert_near(chances_of_rating_lead(lead), 1 / (1 + pow(10, -lead / 400.0)));
        assert_near(chances_halved(abs(lead), 1500), pow(0.5, abs(lead) / 1500.0));
    }
    assert_int_equal(chances_of_score((ChessScore){.mate = 9}), CHANCES_CERTAIN);
    assert_int_equal(chances_of_score((ChessScore){.mate = -1}), 0);
}

static int rating_after(PlayerRating player, int opponent, RatedResult result)
{
    player_rating_add(&player, opponent, result);
    return player.rating;
}

TEST(a_result_counts_by_how_unlikely_it_was)
{
    PlayerRating settled = {1500, 100};
    assert_int_equal(rating_after(settled, 1500, RATED_WIN), 1516);
    assert_int_equal(rating_after(settled, 1500, RATED_DRAW), 1500);
    assert_int_equal(rating_after(settled, 1500, RATED_LOSS), 1484);
    assert_int_equal(rating_after(settled, 1900, RATED_WIN), 1529);
    assert_int_equal(rating_after(settled, 600, RATED_WIN), 1500);
    assert_int_equal(rating_after((PlayerRating){100, 100}, 100, RATED_LOSS), 100);
}

TEST(a_newcomer_meets_the_weakest_and_moves_up_at_once)
{
    PlayerRating player = player_rating_of_newcomer();
    assert_true(player_rating_is_provisional(&player));
    assert_int_equal(player_rating_next_opponent(&player), 600);
    player_rating_add(&player, 600, RATED_WIN);
    assert_int_equal(player_rating_next_opponent(&player), 800);
    assert_int_equal(player_rating_next_opponent(&(PlayerRating){100, 9}), RATING_LEAST);
    assert_int_equal(player_rating_next_opponent(&(PlayerRating){2900, 9}), RATING_MOST);
}

TEST(following_the_suggestions_finds_a_players_level)
{
    uint64_t chance = 1978;
    for (int strength = 500; strength <= 2300; strength += 300) {
        PlayerRating player = player_rating_of_newcomer();
        while (player.games < 40) {
            int opponent = player_rating_next_opponent(&player);
            bool wins =
                draw_below(&chance, CHANCES_CERTAIN) < chances_of_rating_lead(strength - opponent);
            player_rating_add(&player, opponent, wins ? RATED_WIN : RATED_LOSS);
        }
        assert_false(player_rating_is_provisional(&player));
        assert_in_range(player.rating, strength - 200, strength + 200);
    }
}

TEST(only_the_books_levels_are_rated)
{
    for (int level = 1; level <= 6; level++)
        assert_true(rating_of_1978_level(level) > rating_of_1978_level(level - 1));
    assert_int_equal(rating_of_1978_level(7), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_numbers_follow_the_formulas),
        cmocka_unit_test(a_result_counts_by_how_unlikely_it_was),
        cmocka_unit_test(a_newcomer_meets_the_weakest_and_moves_up_at_once),
        cmocka_unit_test(following_the_suggestions_finds_a_players_level),
        cmocka_unit_test(only_the_books_levels_are_rated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
