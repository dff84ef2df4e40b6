// The two looks: which one opens, the dialog that starts a game, and changing between them.
#include <stdio.h>
#include <string.h>

#include "shell/hands.h"

static bool is_today(void)
{
    return seen.frame->screen.kind == SCREEN_TODAY;
}

TEST(a_newcomer_is_at_the_board_after_two_clicks)
{
    use_host(WINDOW, 1160, 780);
    start_launcher();
    click_at(place_of("Play"));
    assert_contains(seen.frame->panel.text, "Drag a piece");
    click_at(place_of("Start"));
    drag(place_of_cell(12), place_of_cell(28));
    assert_contains(stored_unfinished(GAME_SARGON), "1. e4");
}

TEST(a_named_game_opens_the_original_until_a_look_has_been_used)
{
    use_host(WINDOW, 1160, 780);
    start_game(GAME_CUBE);
    assert_false(is_today());
    start_launcher();
    assert_string_equal(offered("Look")->value, "Today");
    press(KEY_ENTER);
    assert_true(is_today());
    start_game(GAME_CUBE);
    assert_true(is_today());
    press(KEY_F(12));
    start_launcher();
    assert_string_equal(offered("Look")->value, "Original");
    click_at(place_of("Play"));
    assert_true(is_today());
}

TEST(the_dialog_remembers_even_if_no_game_starts_and_closing_it_loses_nothing)
{
    use_host(BROWSER, 1160, 780);
    start_today(GAME_CUBE);
    set_row("Level", "Hard");
    press(KEY_ESCAPE);
    assert_int_equal(seen.frame->game, NO_GAME);
    start_today(GAME_CUBE);
    assert_string_equal(offered("Level")->value, "Hard");
    press(KEY_ENTER);
    type("a1");
    settle();
    press(KEY_TAB);
    choose("New game");
    set_row("First move", "Spectrum");
    press(KEY_ESCAPE);
    assert_string_equal(name_of_cell(0), "A1, O, yours");
    assert_contains(stored_unfinished(GAME_CUBE), "level 3\nfirst human");
}

TEST(the_keys_alone_work_the_dialog)
{
    use_host(TERMINAL, 80, 21);
    start_today(GAME_SARGON);
    press(KEY_UP);
    press(KEY_UP);
    press(KEY_RIGHT);
    press(KEY_UP);
    press(KEY_UP);
    press(KEY_RIGHT);
    press(KEY_DOWN);
    for (int i = 0; i < 25; i++)
        press(KEY_RIGHT);
    assert_heard("Level: 20");
    press(KEY_UP);
    press(KEY_ENTER);
    assert_string_equal(offered("Opponent")->value, "Improved");
    assert_string_equal(offered("You play")->value, "Black");
}

// The same keys in either look, and a change of look after every move, make the same record.
TEST(both_looks_face_the_same_opponent)
{
    static const char *const moves[] = {"e2-e4", "g1-f3", "f1-c4", "e1-g1", "d2-d3"};
    char records[3][1024];
    for (int way = 0; way < 3; way++) {
        quit();
        storage_empty();
        use_host(WINDOW, 1160, 780);
        start((Launch){.kind = LAUNCH_LAUNCHER, .look = way ? LOOK_TODAY : LOOK_ORIGINAL});
        choose("Quick game");
        for (size_t i = 0; i < sizeof moves / sizeof *moves; i++) {
            type(moves[i]);
            if (way == 2)
                press(KEY_F(12));
            settle();
            assert_int_equal(is_today(), way == 2 ? i % 2 == 1 : way == 1);
        }
        assert_int_equal(record_of(stored_unfinished(GAME_SARGON))->played, 10);
        snprintf(records[way], sizeof records[way], "%s",
                 strstr(stored_unfinished(GAME_SARGON), "1. e4"));
    }
    assert_string_equal(records[0], records[1]);
    assert_string_equal(records[0], records[2]);
}

TEST(a_change_of_look_keeps_a_replay_a_resignation_and_a_set_up)
{
    use_host(WINDOW, 1160, 780);
    start_record(LAUNCH_REPLAY, "1. e4 e5 2. Nf3 Nc6 *");
    press(KEY_RIGHT);
    press(KEY_F(12));
    assert_true(is_today());
    assert_contains(seen.frame->status, "1 of 4");
    press(KEY_F(12));
    assert_true(shows("e2-e4") && !shows("e7-e5"));

    start_record(LAUNCH_RECORD, "1. e4 e5 *");
    press(KEY_CONTROL_R);
    press(KEY_F(12));
    assert_non_null(written("by resignation"));
    press(KEY_F(12));
    press(KEY_F(2));
    assert_false(offered("Hint")->disabled);

    start_game(GAME_SARGON);
    type("nyQ,b,1");
    pass(1000);
    press(KEY_F(12));
    assert_string_equal(name_of_cell(0), "a1, black queen");
    click_at(place_of("Remove pieces"));
    click_at(place_of_cell(1));
    press(KEY_F(12));
    assert_string_equal(name_of_cell(1), "b1, empty");
    assert_non_null(offered("Done"));
}

TEST(a_reload_comes_back_in_the_same_look_whatever_another_tab_has_used)
{
    use_host(BROWSER, 1160, 780);
    start_today(GAME_SARGON);
    choose("Set up");
    choose("Clear");
    GENERAL_SETTING(&archive.settings, SETTING_LOOK) = LOOK_ORIGINAL;
    archive_save_settings(&archive);
    reload();
    assert_true(is_today());
    assert_int_equal(seen.frame->panel.kind, PANEL_NONE);
    assert_string_equal(name_of_cell(4), "e1, empty");
}

TEST(a_rematch_changes_sides_and_keeps_the_last_game)
{
    use_host(BROWSER, 1160, 780);
    start_today(GAME_SARGON);
    choose("Start");
    type("e2-e4");
    settle();
    click_at(place_of("Resign"));
    choose("Resign");
    assert_non_null(written("SARGON wins"));
    click_at(place_of("Rematch"));
    settle();
    assert_true(place_of_cell(0).y < place_of_cell(63).y);
    assert_contains(stored_unfinished(GAME_SARGON), "[Black \"Player\"]");
    assert_int_equal(archive_finished(&archive, GAME_SARGON)->facts.score, SCORE_LOSS);
    press(KEY_TAB);
    choose("New game");
    assert_string_equal(offered("You play")->value, "White");
}

TEST(an_idle_board_is_neither_drawn_nor_woken)
{
    use_host(WINDOW, 1920, 1080);
    for (int i = 0; i < all_games.count; i++) {
        start_today(all_games.types[i]);
        if (offered("Timer"))
            choose("Timer");
        choose("Start");
        type((const char *[]){"e2-e4", "5", "b5", ""}[i]);
        settle();
        const int waits = seen.waits, frames = seen.frames;
        pass(60000);
        assert_int_equal(seen.waits, waits);
        assert_int_equal(seen.frames, frames);
    }
}

TEST(a_move_slides_unless_less_motion_is_wanted)
{
    use_host(WINDOW, 1160, 780);
    for (int still = 0; still < 2; still++) {
        seen.surface.still = still;
        start_today(GAME_SARGON);
        choose("Start");
        type("e2-e4");
        const int frames = seen.frames;
        pass(300);
        assert_in_range(seen.frames - frames, still ? 0 : 10, still ? 0 : 16);
    }
}

TEST(colours_follow_the_system_unless_they_are_set)
{
    use_host(WINDOW, 1160, 780);
    seen.surface.dark = true;
    start_launcher();
    assert_ptr_equal(seen.frame->drawing->theme, &dark_theme);
    choose("Settings");
    choose("Colours");
    assert_ptr_equal(seen.frame->drawing->theme, &light_theme);
    start_launcher();
    assert_false(seen.frame->dark);
}

TEST(sounds_are_made_unless_they_are_off)
{
    use_host(WINDOW, 1160, 780);
    start_today(GAME_CUBE);
    choose("Start");
    type("a1");
    settle();
    assert_int_equal(seen.sounds, 2);
    press(KEY_TAB);
    click_at(place_of("Sound"));
    press(KEY_TAB);
    type("c9");
    settle();
    assert_int_equal(seen.sounds + seen.tones, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(a_newcomer_is_at_the_board_after_two_clicks),
        PLAYED(a_named_game_opens_the_original_until_a_look_has_been_used),
        PLAYED(the_dialog_remembers_even_if_no_game_starts_and_closing_it_loses_nothing),
        PLAYED(the_keys_alone_work_the_dialog),
        PLAYED(both_looks_face_the_same_opponent),
        PLAYED(a_change_of_look_keeps_a_replay_a_resignation_and_a_set_up),
        PLAYED(a_reload_comes_back_in_the_same_look_whatever_another_tab_has_used),
        PLAYED(a_rematch_changes_sides_and_keeps_the_last_game),
        PLAYED(an_idle_board_is_neither_drawn_nor_woken),
        PLAYED(a_move_slides_unless_less_motion_is_wanted),
        PLAYED(colours_follow_the_system_unless_they_are_set),
        PLAYED(sounds_are_made_unless_they_are_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
