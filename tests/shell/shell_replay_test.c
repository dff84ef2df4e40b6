// Watching a record: pause, step and speed.
#include "machine/blocks.h"
#include "shell/player.h"

static const char fools_mate[] = "1. f3 e5 2. g4 Qh4# 0-1";

TEST(it_plays_a_move_a_second_and_stops_at_the_end)
{
    start_record(LAUNCH_REPLAY, fools_mate);
    pass(2000);
    assert_true(shows("f2-f3 e7-e5") && !shows("g2-g4"));
    pass(60000);
    assert_contains(seen.frame->status, "4 of 4");
    choose("Play");
    assert_contains(seen.frame->status, "0 of 4");
    quit();
    assert_int_equal(storage_count(""), 0);
}

TEST(it_pauses_and_steps_both_ways)
{
    start_record(LAUNCH_REPLAY, fools_mate);
    press(' ');
    pass(60000);
    press(KEY_LEFT);
    assert_contains(seen.frame->status, "0 of 4");
    for (int i = 0; i < 6; i++)
        tap(PAD_RIGHT);
    assert_true(shows("d8-h4"));
    press(KEY_LEFT);
    assert_true(shows("g2-g4") && !shows("d8-h4"));
}

TEST(its_speed_has_limits)
{
    start_record(LAUNCH_REPLAY, fools_mate);
    type("+++++++");
    pass(375);
    assert_contains(seen.frame->status, "3 of 4, speed 8.");
    type("-------");
    pass(3999);
    assert_contains(seen.frame->status, "3 of 4, speed 1/4.");
}

TEST(invaders_step_by_the_turn)
{
    start_record(LAUNCH_REPLAY, "zedcade record 1\ngame invaders\nmoves L5 R3\nend\n");
    choose("End");
    choose("Back");
    assert_contains(seen.frame->status, "Turn 7 of 8");
    assert_int_equal(seen.frame->screen.video[BLOCK_AT(15, 28)], INVADERS_BASE_MIDDLE);
}

TEST(the_player_can_take_over_the_side_to_move)
{
    start_record(LAUNCH_REPLAY, fools_mate);
    choose("End");
    choose("Take over");
    assert_contains(seen.frame->status, "Step back first");
    choose("Back");
    choose("Take over");
    choose("Start");
    type("d8-h4");
    settle();
    assert_contains(seen.heard, "You win");
    assert_false(archive_counts(&archive, archive_at(&archive, 0)));
}

TEST(the_last_frame_needs_no_host)
{
    archive_open(&archive, &all_games, NULL, &test_services);
    seen.frame = modern_last_frame(
        NULL,
        &(Launch){.kind = LAUNCH_REPLAY, .record = record_of(fools_mate), .archive = &archive});
    assert_true(shows("g2-g4 d8-h4"));
}

TEST(the_games_prompts_are_left_out_but_not_their_results)
{
    start_record(LAUNCH_REPLAY, fools_mate);
    assert_false(shows("01 _"));
    choose("Step");
    assert_true(shows("f2-f3") && !shows("..."));
    choose("End");
    assert_true(shows("CHECKMATE") && !shows("KEY"));

    start_record(LAUNCH_REPLAY, "zedcade record 1\ngame cube\nmoves B5 A5\nend\n");
    choose("Step");
    assert_true(shows("YOU PLAYED B5") && !shows("THINKING"));
    choose("Step");
    assert_false(shows("YOUR MOVE"));
    choose("Take over");
    choose("Start");
    assert_true(shows("YOUR MOVE"));

    start_record(LAUNCH_REPLAY,
                 "zedcade record 1\ngame tictactoe\nplayers 2\npoints 1\nmoves 1 4 2 5 3\nend\n");
    choose("End");
    assert_true(shows("Point for Player 1"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(it_plays_a_move_a_second_and_stops_at_the_end),
        PLAYED(it_pauses_and_steps_both_ways),
        PLAYED(its_speed_has_limits),
        PLAYED(invaders_step_by_the_turn),
        PLAYED(the_player_can_take_over_the_side_to_move),
        PLAYED(the_last_frame_needs_no_host),
        PLAYED(the_games_prompts_are_left_out_but_not_their_results),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
