// Invaders: its pace, the ways to steer it, and a record that plays back the same.
#include <stdio.h>
#include <string.h>

#include "games/invaders/flow.h"
#include "machine/blocks.h"
#include "shell/player.h"
#include "shell/session/stage.h"

#define HOME 30

static void turns(uint32_t count)
{
    pass(count * TURN_MILLISECONDS);
}

static void begin(void)
{
    start_game(GAME_INVADERS);
    choose("Start");
    turns(1);
    assert_false(shows("PRESS SPACE"));
}

static int base_column(void)
{
    const uint8_t *row = seen.frame->screen.video + BLOCK_AT(TRS80_ROWS - 1, 0);
    return (int)((const uint8_t *)memchr(row, INVADERS_BASE_WING, BLOCK_COLUMNS) - row);
}

TEST(a_key_steers_while_it_is_down_and_a_brief_tap_counts)
{
    begin();
    press(KEY_LEFT);
    turns(5);
    let_go(KEY_LEFT);
    turns(3);
    assert_int_equal(base_column(), HOME - 5);
    tap(PAD_RIGHT);
    tap(PAD_A);
    turns(3);
    assert_int_equal(base_column(), HOME - 4);
    assert_true(shows("!"));
}

TEST(without_releases_a_tap_moves_a_little_and_a_key_that_repeats_moves_on)
{
    seen.features = HOST_CAN_QUIT;
    begin();
    press(KEY_RIGHT);
    turns(9);
    assert_int_equal(base_column(), HOME + 2);
    for (int repeat = 0; repeat < 4; repeat++) {
        press(KEY_LEFT);
        turns(2);
    }
    turns(3);
    assert_int_equal(base_column(), HOME + 2 - 8);
    press(KEY_RIGHT);
    press(' ');
    turns(3);
    press(KEY_TAB);
    assert_contains(stored_unfinished(GAME_INVADERS), "R2 N7 L8 N3 RF1 R1 N1");
}

TEST(without_releases_up_keeps_firing_until_down)
{
    seen.features = HOST_CAN_QUIT;
    begin();
    press(KEY_UP);
    turns(3);
    press(KEY_LEFT);
    turns(5);
    press(KEY_DOWN);
    turns(2);
    press(KEY_TAB);
    assert_contains(stored_unfinished(GAME_INVADERS), "F3 LF2 F3 N2");
}

TEST(losing_the_focus_pauses_stores_and_lets_go_of_the_keys)
{
    begin();
    press(KEY_LEFT);
    turns(10);
    assert_null(stored_unfinished(GAME_INVADERS));
    give((Input){.kind = INPUT_FOCUS_LOST});
    assert_string_equal(seen.frame->panel.title, "Paused");
    assert_int_equal(record_of(stored_unfinished(GAME_INVADERS))->turns, 10);
    pass(60000);
    choose("Continue");
    turns(4);
    quit();
    assert_contains(stored_unfinished(GAME_INVADERS), "L10 N4");

    start_launcher();
    choose("Resume");
    assert_string_equal(seen.frame->panel.title, "Paused");
    assert_int_equal(base_column(), HOME - 10);
}

TEST(a_whole_game_replays_to_the_same_screen_and_is_the_high_score)
{
    uint8_t played[TRS80_ROWS * BLOCK_COLUMNS];
    begin();
    press(' ');
    for (uint32_t sweep = 0; !shows("GAME OVER"); sweep++) {
        const uint16_t key = sweep % 2 ? KEY_LEFT : KEY_RIGHT;
        press(key);
        turns(5 + sweep % 13);
        let_go(key);
    }
    memcpy(played, seen.frame->screen.video, sizeof played);
    const long score = strtol((const char *)played + strlen("SCORE"), NULL, 10);
    assert_true(score > 0);
    assert_int_equal(scores_table(archive_scores(&archive), GAME_INVADERS,
                                  &(Options){.values = {[INVADERS_WAVES] = true}})
                         ->best[0],
                     score);
    assert_contains(seen.frame->status, "your high score");

    start_launcher();
    choose("Watch the last game");
    pass(600000);
    assert_memory_equal(seen.frame->screen.video, played, sizeof played);
}

static const ScoreTable *high_scores(bool waves)
{
    return scores_table(archive_scores(&archive), GAME_INVADERS,
                        &(Options){.values = {[INVADERS_WAVES] = waves}});
}

TEST(the_score_of_a_game_that_is_left_is_recorded_once)
{
    begin();
    press(' ');
    while (!strstr(seen.frame->status, "High score"))
        turns(1);
    press(KEY_F(10));
    assert_contains(seen.frame->panel.text, "High score: 10");
    choose("Resume");
    choose("Continue");
    press(' ');
    while (!shows("GAME OVER"))
        turns(1);
    assert_true(high_scores(true)->best[0] > 10);
    assert_int_equal(high_scores(true)->best[1], 0);
}

TEST(with_waves_off_a_cleared_sky_ends_the_game_as_a_win)
{
    static Record record;
    KnownState game = {0};
    for (uint16_t seed = 0; seed == 0 || game.invaders.living > 0; seed++) {
        record_start(&record, GAME_INVADERS, &(Options){0}, seed);
        record_rebuild(&record, &game.any);
        while (GAME_INVADERS->rules->turn(&game.any) != TURN_NOBODY) {
            const uint8_t keys = RUN_KEYS(GAME_INVADERS->screens->demo_move(&game.any, 0));
            GAME_INVADERS->rules->play(&game.any, RUN(keys, 1));
            if (game.invaders.living > 0)
                record_add_turn(&record, keys);
        }
        assert_true(seed < 1000);
    }
    start((Launch){.kind = LAUNCH_RECORD, .record = &record});
    choose("Continue");
    turns(2);
    assert_contains(seen.frame->status, "The sky is clear: you win, with 240 points");
    assert_int_equal(high_scores(false)->best[0], 240);
    assert_null(stored_unfinished(GAME_INVADERS));
    turns(INVADERS_MOURNING_TURNS);
    choose("Play again");
    turns(2);
    assert_null(offered("Play again"));
}

TEST(waves_can_be_switched_off_between_games)
{
    start_game(GAME_INVADERS);
    press(KEY_TAB);
    choose("Settings");
    choose("Invaders: wave after wave");
    press(KEY_ESCAPE);
    press(KEY_ESCAPE);
    choose("Start");
    turns(3);
    press(KEY_TAB);
    assert_false(record_of(stored_unfinished(GAME_INVADERS))->options.values[INVADERS_WAVES]);
    choose("Settings");
    assert_true(offered("Invaders: wave after wave")->disabled);
}

TEST(a_repeating_key_does_not_pile_up_on_a_slow_machine)
{
    begin();
    seen.drawing_time = 3 * TURN_MILLISECONDS;
    turns(6);
    seen.repeats = 10;
    press(KEY_LEFT);
    assert_in_range(base_column(), HOME - 1, HOME);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(a_key_steers_while_it_is_down_and_a_brief_tap_counts),
        PLAYED(without_releases_a_tap_moves_a_little_and_a_key_that_repeats_moves_on),
        PLAYED(without_releases_up_keeps_firing_until_down),
        PLAYED(losing_the_focus_pauses_stores_and_lets_go_of_the_keys),
        PLAYED(a_whole_game_replays_to_the_same_screen_and_is_the_high_score),
        PLAYED(the_score_of_a_game_that_is_left_is_recorded_once),
        PLAYED(with_waves_off_a_cleared_sky_ends_the_game_as_a_win),
        PLAYED(waves_can_be_switched_off_between_games),
        PLAYED(a_repeating_key_does_not_pile_up_on_a_slow_machine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
