// The launcher, the pages that open over it, and what lasts from one session to the next.
#include <string.h>

#include "machine/spectrum.h"
#include "notation/say.h"
#include "shell/player.h"
#include "shell/session/stage.h"

static const char *focused(void)
{
    return seen.frame->panel.choices.items[seen.frame->panel.choices.focus].label;
}

static void play_one_move_in_the_cube(void)
{
    type("3");
    choose("Quick game");
    type("b5");
    settle();
}

TEST(all_four_demos_keep_moving_for_ten_minutes)
{
    start_launcher();
    for (int minute = 0; minute < 10; minute++) {
        static uint8_t before[MAX_CARDS][SPECTRUM_VIDEO_BYTES];
        bool moved[MAX_CARDS] = {false};
        for (int look = 0; look < 10; look++) {
            for (int i = 0; i < seen.frame->card_count; i++) {
                const Screen *picture = &seen.frame->cards[i].picture;
                const size_t size = screen_video_size(picture->kind);
                moved[i] |= look > 0 && memcmp(before[i], picture->video, size) != 0;
                memcpy(before[i], picture->video, size);
            }
            pass(6000);
        }
        assert_true(moved[0] && moved[1] && moved[2] && moved[3]);
    }
}

TEST(nothing_is_drawn_or_polled_while_nobody_looks)
{
    start_launcher();
    give((Input){.kind = INPUT_FOCUS_LOST});
    const int waits = seen.waits;
    pass(60000);
    assert_int_equal(seen.waits, waits);

    start_game(GAME_CUBE);
    pass(60000);
    assert_int_equal(seen.waits, 1);
    press(KEY_F(12));
    assert_int_equal(seen.frames, 1);
}

TEST(keys_pointer_and_gamepad_each_start_a_game)
{
    start_launcher();
    press(KEY_LEFT);
    press(KEY_ENTER);
    assert_true(shows("PRESS SPACE TO START"));

    press(KEY_F(10));
    for (int clicks = 0; clicks < 2; clicks++)
        give((Input){.kind = INPUT_CHOICE, .code = seen.frame->cards[CARD_OF(GAME_CUBE)].pick});
    assert_int_equal(seen.frame->game, CARD_OF(GAME_CUBE));

    press(KEY_CONTROL('G'));
    tap(PAD_RIGHT);
    tap(PAD_RIGHT);
    tap(PAD_DOWN);
    assert_string_equal(focused(), "Quick game");
    tap(PAD_A);
    assert_true(shows("PLAYER"));
    press(KEY_CONTROL('Q'));
    assert_false(seen.running);
}

TEST(a_game_is_stored_after_each_move_and_resumed_next_time)
{
    start_launcher();
    assert_null(offered("Resume"));
    play_one_move_in_the_cube();
    assert_int_equal(record_of(stored_unfinished(GAME_CUBE))->played, 2);

    start_launcher();
    assert_int_equal(seen.frame->picked_card, CARD_OF(GAME_CUBE));
    assert_string_equal(focused(), "Resume");
    press(KEY_ENTER);
    press(KEY_F(2));
    press(KEY_F(3));
    assert_true(shows("I PLAYED"));
}

TEST(a_full_disk_is_told_once_and_the_game_can_still_be_resumed)
{
    storage_changes_left = 0;
    start_launcher();
    type("3");
    choose("Quick game");
    assert_contains(seen.frame->panel.text, "Cannot save");
    choose("OK");
    type("b5");
    settle();
    assert_int_equal(seen.frame->panel.kind, PANEL_NONE);
    press(KEY_F(10));
    choose("Resume");
    assert_true(shows("I PLAYED"));
}

TEST(a_quick_game_has_the_options_last_played)
{
    start_game(GAME_CUBE);
    type(" 3n");
    settle();
    start_launcher();
    assert_contains(seen.frame->panel.text, "level 3, you go second");
    choose("Quick game");
    settle();
    assert_true(shows("I PLAYED B5"));
}

TEST(settings_last)
{
    start_launcher();
    choose("Settings");
    choose("Sound");
    choose("Full screen");
    choose("Chess: white on black");
    assert_string_equal(offered("Sound")->value, "off");

    start_game(GAME_SARGON);
    assert_true(seen.frame->muted && seen.fullscreen && !seen.frame->screen.black_on_white);
}

TEST(every_game_has_help_that_leads_back)
{
    for (int i = 0; i < all_games.count; i++) {
        const GameType *game = all_games.types[i];
        char help[sizeof seen.frame->panel.text];
        Buffer lines = buffer_over(help, sizeof help);
        for (const HelpText *line = game->screens->help; line->text; line++)
            if (!(line->lacks & DESKTOP))
                say(&lines, "%s%s", line == game->screens->help ? "" : "\n", line->text);
        start_game(game);
        assert_true(offered("Help") && offered("Games") && offered("Quit"));
        press(KEY_F(1));
        assert_string_equal(seen.frame->panel.text, help);
        choose("Keys, mouse and gamepad");
        assert_contains(seen.frame->panel.text, "hint (Ctrl-T)\n");
        assert_contains(seen.frame->panel.text, "\tsound on or off");
        press(KEY_ESCAPE);
        press(KEY_ESCAPE);
        assert_int_equal(seen.frame->panel.kind, PANEL_NONE);
    }
}

TEST(a_page_in_a_browser_names_no_key_that_the_browser_keeps)
{
    seen.features = HOST_KEY_RELEASES | HOST_TALL;
    start_launcher();
    assert_null(offered("Quit"));
    press(KEY_F(1));
    assert_null(strstr(seen.frame->panel.text, "Ctrl"));
    choose("Keys, mouse and gamepad");
    assert_contains(seen.frame->panel.text, "hint\nF6");
    assert_null(strstr(seen.frame->panel.text, "Ctrl"));
}

TEST(a_file_opens_its_game_and_a_bad_one_spoils_nothing)
{
    static const char bad[] = "1. e4 e5 2. K\xC3\xA9\033[2J";
    static const char good[] = "1. d4 d5 *";
    start_launcher();
    play_one_move_in_the_cube();
    give((Input){.kind = INPUT_OPEN, .text = bad, .length = sizeof bad - 1});
    assert_contains(seen.frame->panel.text, "cannot be opened: line 1");
    give((Input){.kind = INPUT_OPEN, .text = good, .length = MAX_OPENED_BYTES + 1});
    assert_contains(seen.frame->panel.text, "longer than 256 MB");
    choose("OK");
    assert_true(shows("I PLAYED"));

    give((Input){.kind = INPUT_OPEN, .text = good, .length = sizeof good - 1});
    assert_true(shows("d2-d4 d7-d5"));
    give((Input){.kind = INPUT_CHOICE, .code = ACTION_WITH(ACTION_ENTER_GAME, CARD_OF(GAME_CUBE))});
    assert_true(shows("I PLAYED"));
}

TEST(the_fullest_tables_of_scores_fit_their_page)
{
    start_launcher();
    memset((void *)archive_scores(&archive)->tables, 1, sizeof archive.scores.tables);
    for (int game = 0; game < all_games.count; game++) {
        choose("Scores");
        assert_contains(seen.frame->panel.text, "16843009");
        press(KEY_ESCAPE);
        press(KEY_RIGHT);
    }
}

TEST(a_terminal_is_told_of_no_sound_or_full_screen)
{
    seen.features = HOST_CELLS | HOST_CAN_QUIT | HOST_CONTROL_KEYS;
    start_game(GAME_CUBE);
    press(KEY_F(1));
    choose("Keys, mouse and gamepad");
    assert_contains(seen.frame->panel.text, "\nF9");
    assert_null(strstr(seen.frame->panel.text, "sound"));
    assert_null(strstr(seen.frame->panel.text, "full screen"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(all_four_demos_keep_moving_for_ten_minutes),
        PLAYED(nothing_is_drawn_or_polled_while_nobody_looks),
        PLAYED(keys_pointer_and_gamepad_each_start_a_game),
        PLAYED(a_game_is_stored_after_each_move_and_resumed_next_time),
        PLAYED(a_full_disk_is_told_once_and_the_game_can_still_be_resumed),
        PLAYED(a_quick_game_has_the_options_last_played),
        PLAYED(settings_last),
        PLAYED(every_game_has_help_that_leads_back),
        PLAYED(a_page_in_a_browser_names_no_key_that_the_browser_keeps),
        PLAYED(a_file_opens_its_game_and_a_bad_one_spoils_nothing),
        PLAYED(the_fullest_tables_of_scores_fit_their_page),
        PLAYED(a_terminal_is_told_of_no_sound_or_full_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
