// Whole games against a simulated clock.
#include "analysis/time_plan.h"
#include "support/test.h"

enum { OVERHEAD = 30 };

TEST(no_plan_spends_what_is_not_there)
{
    static const int64_t times[] = {0, 1, 29, 31, 100, 1200, 5000, 1 << 30, 1000000000000000};
    enum { COUNT = sizeof times / sizeof *times };
    for (int i = 0; i < COUNT * COUNT * COUNT; i++) {
        TimeLeft clock = {times[i % COUNT], times[i / COUNT % COUNT], times[i / COUNT / COUNT]};
        TimePlan plan = time_plan_for_clock(&clock, OVERHEAD);
        assert_true(0 <= plan.target && plan.target <= plan.limit && plan.limit <= plan.last);
        assert_true(plan.last == 0 || plan.last + OVERHEAD < clock.left);
    }
}

// Some clients add the increment without telling of it.
TEST(a_fast_game_survives_stalls_at_the_limit_of_every_move)
{
    for (int told = 0; told <= 50; told += 50) {
        TimeLeft clock = {.left = 5000, .increment = told};
        for (int move = 1; move <= 500; move++) {
            int64_t stall = move % 25 ? 10 : 300;
            clock.left -= time_plan_for_clock(&clock, OVERHEAD).limit + stall;
            assert_true(clock.left > 0);
            clock.left += 50;
        }
    }
}

TEST(the_time_is_used)
{
    TimeLeft clock = {.left = 5000, .increment = 50};
    for (int move = 0; move < 60; move++)
        clock.left += 50 - time_plan_for_clock(&clock, OVERHEAD).target;
    assert_in_range(clock.left, 600, 1500);

    for (clock = (TimeLeft){60000, 0, 40}; clock.moves_to_go > 0; clock.moves_to_go--)
        clock.left -= time_plan_for_clock(&clock, OVERHEAD).target;
    assert_in_range(clock.left, 600, 3000);
}

TEST(a_move_time_is_kept_to_beside_a_clock)
{
    TimePlan clock = time_plan_for_clock(&(TimeLeft){.left = 600000}, OVERHEAD);
    TimePlan both = time_plan_shorter(clock, time_plan_for_move(1000, OVERHEAD));
    assert_int_equal(both.last, 1000 - OVERHEAD);
    assert_false(both.flexible);
    assert_int_equal(time_plan_shorter((TimePlan){0}, clock).limit, clock.limit);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_plan_spends_what_is_not_there),
        cmocka_unit_test(a_fast_game_survives_stalls_at_the_limit_of_every_move),
        cmocka_unit_test(the_time_is_used),
        cmocka_unit_test(a_move_time_is_kept_to_beside_a_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
