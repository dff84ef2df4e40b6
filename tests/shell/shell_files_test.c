// Games that are opened or pasted, backups, and coming back after a reload.
#include <stdio.h>
#include <string.h>

#include "shell/player.h"

#define ADA_BEA "[Event \"Club night\"]\n[White \"Lovelace, Ada\"]\n[Black \"Bea\"]\n"
#define THREE_GAMES                                                                                \
    ADA_BEA "\n1. e4 1-0\n\n[White \"Cy\"]\n\n1. Ke2 *\n\n[White \"Di\"]\n\n1. d4 d5 *\n\n[White " \
            "\"Ed\"]\n\n1. c4 0-1\n"

static const char annotated[] =
    ADA_BEA "[Termination \"Time forfeit\"]\n\n"
            "1. e4 {[%clk 0:02:58] Best by test} c5 $5 (1... e5 2. Nf3) 2. Nf3 1-0\n";

static char *many_games(int count)
{
    static char text[1 << 16];
    size_t length = 0;
    for (int i = 0; i < count; i++)
        length += (size_t)snprintf(text + length, sizeof text - length,
                                   "[Round \"%d\"]\n\n1. e4 *\n\n", i);
    return text;
}

TEST(a_game_between_others_is_shown_and_saved_as_theirs)
{
    start_launcher();
    give_text(INPUT_OPEN, annotated);
    assert_true(shows("LOVELA") && shows("BEA") && !shows("PLAYER"));
    assert_contains(seen.frame->status, "Lovelace, Ada - Bea");
    choose("Notes");
    assert_contains(seen.frame->panel.text, "Event: Club night\n");
    press(KEY_ESCAPE);
    choose("Step");
    assert_contains(seen.heard, "White plays e4");
    assert_contains(seen.frame->status, "Clock 0:02:58. Best by test");
    choose("Step");
    assert_contains(seen.frame->status, "!? (1... e5 2. Nf3)");
    choose("End");
    assert_contains(seen.frame->status, "1-0: a win on time for Lovelace, Ada.");
    press(KEY_CONTROL('S'));
    assert_contains(seen.file_text, "[Termination \"Time forfeit\"]");
    assert_contains(seen.file_text,
                    "{[%clk 0:02:58] Best by test} 1... c5 $5 (1... e5 2. Nf3) 2. Nf3 1-0");
    assert_null(strstr(seen.file_text, "Zedcade"));
    assert_int_equal(storage_count(""), 0);

    give_text(INPUT_OPEN, ADA_BEA "\n1. f3 e5 2. g4 Qh4# 0-1");
    choose("End");
    assert_true(shows("BLACK WINS"));
}

TEST(a_long_note_has_pages)
{
    char text[4096];
    int length = snprintf(text, sizeof text, "1. e4 {");
    for (int i = 0; i < 300; i++)
        length += snprintf(text + length, sizeof text - (size_t)length, "word%d ", i);
    snprintf(text + length, sizeof text - (size_t)length, "} e5 *");
    start_launcher();
    give_text(INPUT_OPEN, text);
    press(KEY_TAB);
    choose("Replay it with its notes");
    choose("Step");
    assert_contains(seen.frame->status, "...");
    choose("Notes");
    while (!offered("Next page")->disabled)
        choose("Next page");
    assert_contains(seen.frame->panel.text, "word299");
    press(KEY_ESCAPE);
    press(KEY_TAB);
    choose("Go on with this game");
    assert_false(offered("Hint")->disabled);
}

TEST(opening_touches_neither_settings_nor_games)
{
    const char *const texts[] = {"zedcade record 1\ngame invaders\nwaves no\nmoves L5\nend",
                                 "zedcade record 1\ngame cube\nlevel 4\nend",
                                 "[ZedcadeFormat \"1\"]\n[ZedcadeLevel \"9\"]\n\n1. e4 e5 *",
                                 "4k3/8/8/8/8/8/7P/4K3 b - - 3 40"};
    start_launcher();
    for (int i = 0; i < 4; i++) {
        give_text(INPUT_OPEN, texts[i]);
        assert_int_not_equal(seen.frame->game, NO_GAME);
        press(KEY_F(10));
        assert_null(offered("Resume"));
    }
    quit();
    assert_int_equal(storage_count(""), 0);
}

TEST(a_file_of_many_games_gives_a_list)
{
    start_launcher();
    give_text(INPUT_OPEN, THREE_GAMES);
    assert_contains(seen.frame->panel.text, "3 games. 1 cannot be read: line 9: move 1. Ke2");
    choose("Ed - Black");
    choose("End");
    assert_true(shows("c2-c4"));
    press(KEY_TAB);
    choose("Games in the file");
    type("di\r");
    assert_true(shows("d2-d4 d7-d5"));

    for (int time = 0; time < 2; time++) {
        give_text(INPUT_OPEN, THREE_GAMES);
        choose("Add them all to My games");
        assert_contains(seen.frame->panel.text,
                        time == 0 ? "Added 3 games." : "3 were there already");
    }
    assert_int_equal(storage_count("games/"), 3);
}

TEST(the_chapters_of_a_study_are_listed_by_their_titles)
{
    start_launcher();
    give_text(INPUT_OPEN,
              "[Event \"Traps: Scholar's\"]\n\n1. e4 *\n\n[Event \"Traps: Fool's\"]\n\n1. f3 *\n");
    choose("Fool's");
    assert_true(shows("f2-f3"));
}

TEST(a_long_task_shows_its_progress_and_can_be_stopped)
{
    start_launcher();
    give_text(INPUT_OPEN, many_games(1000));
    assert_contains(seen.frame->panel.text, "of 1000");
    seen.clock_step = 10;
    choose("Add them all to My games");
    assert_contains(seen.frame->panel.text, "Adding: ");
    choose("Stop");
    assert_contains(seen.frame->panel.text, "Stopped. Added ");
    assert_in_range(storage_count("games/"), 1, 999);

    give_text(INPUT_OPEN, many_games(1000));
    assert_contains(seen.frame->panel.text, "Reading: ");
    press(KEY_F(10));
    assert_int_equal(seen.frame->panel.kind, PANEL_LAUNCHER);
}

TEST(a_paste_is_opened_unless_it_is_a_move_or_belongs_in_a_field)
{
    start_launcher();
    choose("Paste a game");
    assert_int_equal(seen.pastes, 1);
    give_text(INPUT_PASTE, "");
    assert_contains(seen.frame->status, "no text");
    give_text(INPUT_PASTE, "4k3/8/8/8/8/8/7P/4K3 w - - 3 40\n");
    give_text(INPUT_PASTE, "h4\n");
    settle();
    assert_contains(stored_unfinished(GAME_SARGON), "40. h4 ");
    press(KEY_CONTROL('F'));
    give_text(INPUT_PASTE, "Kasparov");
    assert_contains(seen.frame->panel.text, "Kasparov_");
    press(KEY_CONTROL('V'));
    type("1. d4 d5\r");
    assert_true(shows("d2-d4 d7-d5"));
}

TEST(a_file_is_found_by_its_folders_or_by_its_path)
{
    start_launcher();
    choose("Open a file");
    type(TEST_DATA "/nowhere\r");
    assert_contains(seen.frame->panel.text, "nowhere cannot be opened: No such file");
    choose("OK");
    type("\b\b\b\b\b\b\b\r");
    choose("format-1/");
    type("cub");
    assert_null(offered("sargon.pgn"));
    choose("cube.txt");
    assert_int_equal(seen.frame->game, CARD_OF(GAME_CUBE));
    press(KEY_CONTROL('O'));
    assert_non_null(offered("sargon.pgn"));
    press(KEY_ESCAPE);
    give_text(INPUT_PASTE, "'" TEST_DATA "/format-1/sargon.pgn' ");
    assert_int_equal(seen.frame->game, CARD_OF(GAME_SARGON));
}

TEST(one_action_backs_up_and_opening_the_file_merges_it)
{
    static char backup[sizeof seen.file_text];
    start_game(GAME_SARGON);
    type("yw1e2-e4");
    settle();
    press(KEY_CONTROL('F'));
    choose("Back up everything");
    assert_string_equal(seen.file_name, "zedcade-backup-2026-12-25.txt");
    memcpy(backup, seen.file_text, sizeof backup);
    quit();
    storage_empty();
    start_launcher();
    give_text(INPUT_OPEN, backup);
    assert_contains(seen.frame->panel.text, "The backup is merged. Added 1 game.");
    choose("OK");
    assert_contains(seen.frame->panel.text, "look-ahead 1");
    choose("Resume");
    assert_true(shows("e2-e4 e7-e5"));
}

TEST(a_reload_comes_back_to_a_move_just_made_even_with_no_storage)
{
    storage_changes_left = 0;
    start_game(GAME_SARGON);
    type("yw1");
    choose("OK");
    type("e2-e4");
    reload();
    choose("OK");
    settle();
    assert_true(shows("e2-e4 e7-e5"));
}

TEST(a_reload_comes_back_to_a_match_with_no_move_yet)
{
    start_game(GAME_TICTACTOE);
    type("x0Zoe\r");
    pass(100);
    reload();
    assert_true(shows("Zoe"));
    assert_non_null(offered("Hint"));
}

TEST(a_reload_comes_back_to_a_replay_and_to_a_set_up)
{
    start_launcher();
    give_text(INPUT_OPEN, annotated);
    choose("Step");
    reload();
    pass(5000);
    assert_contains(seen.frame->status, "1 of 3. Clock 0:02:58");

    start_game(GAME_SARGON);
    choose("No");
    choose("Yes");
    choose("Clear");
    type("K,w,1");
    settle();
    press(KEY_RIGHT);
    press(KEY_RIGHT);
    settle();
    reload();
    type("K,b,1");
    settle();
    const char *const answers[] = {"Done", "Yes", "White", "1", "White"};
    for (int i = 0; i < 5; i++)
        choose(answers[i]);
    assert_contains(stored_text("sargon-last.pgn"), "8/8/8/8/8/8/8/K");
    press(KEY_F(10));
    reload();
    assert_int_equal(seen.frame->game, NO_GAME);
}

TEST(a_reload_keeps_what_can_be_redone_and_a_resignation_that_can_be_undone)
{
    start_game(GAME_SARGON);
    type("yw1e2-e4");
    settle();
    choose("Undo");
    reload();
    choose("Redo");
    assert_true(shows("e2-e4 e7-e5"));
    press(KEY_CONTROL_R);
    reload();
    choose("Undo");
    assert_contains(stored_unfinished(GAME_SARGON), "1. e4 e5 *");
    assert_false(archive_counts(&archive, archive_at(&archive, 0)));
    assert_int_equal(storage_count("games/"), 1);
}

TEST(playing_on_in_a_game_between_others_makes_it_the_players)
{
    start_launcher();
    give_text(INPUT_OPEN, ADA_BEA "\n1. e4 e5 *");
    assert_true(shows("LOVELA"));
    type("g1-f3");
    settle();
    assert_true(shows("PLAYER") && shows("g1-f3 "));
    press(KEY_CONTROL_R);
    assert_contains(seen.frame->status, "resignation for SARGON");
    assert_contains(stored_text("sargon-last.pgn"), "[OriginalWhite \"Lovelace, Ada\"]");
}

TEST(doubt_in_a_file_is_told_on_opening_it)
{
    start_launcher();
    give_text(INPUT_OPEN, "[Zed \"1\"]\n[ECO \"C47\"]\n\n1. e4 e5 2. Pf3 Pc6 3. Pc3 Pf6 1-0");
    assert_contains(seen.frame->panel.text, "line 4: the piece letters are read as dutch");
    press(KEY_ESCAPE);
    press(KEY_CONTROL('S'));
    assert_contains(seen.file_text,
                    "[ECO \"C47\"]\n[Zed \"1\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Nc3 Nf6 1-0");
}

TEST(a_list_of_games_counts_those_in_doubt)
{
    start_launcher();
    give_text(INPUT_OPEN, "[Round \"1\"]\n\n[Round \"2\"]\n\n1. e4 e5 3. d4 *");
    settle();
    assert_contains(seen.frame->panel.text, "1 will open with a warning.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(a_game_between_others_is_shown_and_saved_as_theirs),
        PLAYED(a_long_note_has_pages),
        PLAYED(opening_touches_neither_settings_nor_games),
        PLAYED(a_file_of_many_games_gives_a_list),
        PLAYED(the_chapters_of_a_study_are_listed_by_their_titles),
        PLAYED(a_long_task_shows_its_progress_and_can_be_stopped),
        PLAYED(a_paste_is_opened_unless_it_is_a_move_or_belongs_in_a_field),
        PLAYED(a_file_is_found_by_its_folders_or_by_its_path),
        PLAYED(one_action_backs_up_and_opening_the_file_merges_it),
        PLAYED(a_reload_comes_back_to_a_move_just_made_even_with_no_storage),
        PLAYED(a_reload_comes_back_to_a_match_with_no_move_yet),
        PLAYED(a_reload_comes_back_to_a_replay_and_to_a_set_up),
        PLAYED(a_reload_keeps_what_can_be_redone_and_a_resignation_that_can_be_undone),
        PLAYED(playing_on_in_a_game_between_others_makes_it_the_players),
        PLAYED(doubt_in_a_file_is_told_on_opening_it),
        PLAYED(a_list_of_games_counts_those_in_doubt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
