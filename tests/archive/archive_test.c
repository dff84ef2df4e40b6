// What is kept and what counts, on a storage that two copies share and that can fail at any step.
#include <stdio.h>
#include <string.h>

#include "archive/copy.h"

#define ONE_WIN  "tictactoe level 2 won 1 drawn 0 lost 0\n"
#define ONE_LOSS "tictactoe level 2 won 0 drawn 0 lost 1\n"

TEST(a_game_is_resumed_and_then_replaced_in_place)
{
    begin(&one, GAME_CUBE, "A1 B5");
    assert_false(resume(&two, GAME_TICTACTOE));
    assert_true(resume(&two, GAME_CUBE));
    assert_same_record(&one.game.record, &two.game.record);
    play(&two, "A2");
    assert_contains(stored_text(file_of(&one)), "A1 B5 A2");
    assert_contains(stored_text(file_of(&one)), "date 2026-12-25\n");
    assert_int_equal(storage_count(""), 1);
    assert_int_equal(count_notices(&two), 0);
}

TEST(a_finished_game_is_counted_once_and_not_offered_again)
{
    begin(&one, GAME_TICTACTOE, LOSS);
    assert_false(resume(&two, GAME_TICTACTOE));
    assert_string_equal(stored_text("tictactoe-last.txt"), stored_text(file_of(&one)));

    game_undo(&one.game);
    assert_true(resume(&two, GAME_TICTACTOE));
    play(&two, "3");
    assert_string_equal(scores_in(&one), ONE_LOSS);
}

TEST(a_game_that_is_left_for_a_new_one_is_kept_and_becomes_the_last)
{
    begin(&one, GAME_CUBE, "A1");
    begin(&one, GAME_CUBE, "A2");
    assert_contains(stored_text("cube-last.txt"), "A1");
    begin(&one, GAME_CUBE, "");
    begin(&one, GAME_CUBE, "");
    assert_int_equal(games_with(&two, "A1"), 1);
    assert_int_equal(games_in(&two), 2);
}

TEST(resuming_reaches_every_unfinished_game_in_turn)
{
    static const char *const cells[] = {"A1", "A2", "A3", "A4", "A5", "A6",
                                        "A7", "A8", "A9", "B1", "B2"};
    for (int run = 0; run < 11; run++) {
        restart(&one);
        begin(&one, GAME_CUBE, cells[run]);
    }
    for (int turn = 0; turn < 22; turn++) {
        assert_true(resume(&two, GAME_CUBE));
        assert_int_equal(two.game.record.moves[0], 10 - turn % 11);
    }
}

TEST(two_copies_keep_a_game_each)
{
    begin(&one, GAME_CUBE, "A1");
    begin(&two, GAME_CUBE, "A2");
    play(&one, "B5");
    play(&two, "B6");
    assert_contains(stored_text(file_of(&one)), "A1 B5");
    assert_contains(stored_text(file_of(&two)), "A2 B6");
    assert_int_equal(games_in(&one), 2);
}

TEST(two_copies_that_resume_one_game_part_ways_and_it_counts_once)
{
    begin(&one, GAME_TICTACTOE, "1 4 2 5");
    resume(&two, GAME_TICTACTOE);
    play(&two, "7");
    play(&one, "3");
    play(&two, "6");
    assert_contains(stored_text(file_of(&one)), WIN);
    assert_contains(stored_text(file_of(&two)), LOSS);
    assert_int_equal(games_in(&one), 2);
    assert_string_equal(scores_in(&one), ONE_WIN);
    assert_string_equal(scores_in(&two), ONE_WIN);
}

TEST(a_game_that_two_copies_finish_alike_is_one_game)
{
    begin(&one, GAME_TICTACTOE, "1 4");
    resume(&two, GAME_TICTACTOE);
    play(&one, "2 5 3");
    play(&two, "2 5 3");
    assert_int_equal(games_in(&one), 1);
    assert_string_equal(scores_in(&two), ONE_WIN);
}

TEST(a_kill_at_any_step_of_finishing_counts_the_game_once)
{
    for (int steps = 0; steps < 4; steps++) {
        start_afresh(NULL);
        begin(&one, GAME_TICTACTOE, "1 4 2 5");
        storage_changes_left = steps;
        play(&one, "3");
        storage_changes_left = NEVER;
        restart(&one);
        if (resume(&one, GAME_TICTACTOE))
            play(&one, "3");
        assert_string_equal(scores_in(&two), ONE_WIN);
    }
}

TEST(a_resignation_is_a_loss_unless_it_is_taken_back)
{
    begin(&one, GAME_SARGON, "e4 e5");
    game_resign(&one.game);
    assert_contains(stored_text("sargon-last.pgn"), "1. e4 e5 0-1");
    assert_contains(stored_text("sargon-last.pgn"), "[Date \"2026.12.25\"]");
    assert_contains(stored_text("sargon-last.pgn"), "[ZedcadeEnding \"resignation\"]");
    assert_string_equal(scores_in(&two), "sargon level 2 won 0 drawn 0 lost 1\n");
    game_undo(&one.game);
    assert_contains(stored_text(file_of(&one)), "1. e4 e5 *");
    assert_string_equal(scores_in(&two), "");
}

TEST(resigning_and_undoing_does_not_wipe_out_an_earlier_loss)
{
    begin(&one, GAME_TICTACTOE, LOSS);
    game_undo(&one.game);
    game_resign(&one.game);
    game_undo(&one.game);
    play(&one, "3");
    assert_string_equal(scores_in(&two), ONE_LOSS);
}

TEST(only_a_game_played_from_the_start_counts)
{
    open_text(&one, "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 *");
    assert_int_equal(storage_count(""), 0);
    play(&one, "Qxf7");
    open_text(&one, "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 9");
    play(&one, "Ra8");
    open_text(&one, "zedcade record 1\ngame tictactoe\npoints 1\nmoves 1 4 2 5\nend");
    play(&one, "3");
    assert_int_equal(games_with(&two, "1-0"), 3);
    assert_string_equal(scores_in(&two), "");
}

TEST(ones_own_save_is_known_again_and_its_later_moves_are_safe)
{
    char saved[1024];
    begin(&one, GAME_TICTACTOE, "1 4");
    snprintf(saved, sizeof saved, "%s", text_of(&one.game.record));
    play(&one, "9 8");
    open_text(&two, saved);
    play(&two, "2 5 3");
    assert_int_equal(games_with(&one, "1 4 9 8"), 1);
    assert_string_equal(scores_in(&one), ONE_WIN);
}

TEST(a_removed_game_can_be_had_back_until_it_is_erased)
{
    begin(&one, GAME_TICTACTOE, WIN);
    const GameId id = one.game.record.facts.id;
    assert_false(archive_erase(&one.archive, id));
    assert_true(archive_set_removed(&one.archive, id, true));
    assert_int_equal(games_in(&two), 0);
    assert_string_equal(scores_in(&two), "");
    assert_true(archive_set_removed(&two.archive, id, false));
    assert_string_equal(scores_in(&one), ONE_WIN);
    archive_set_removed(&one.archive, id, true);
    assert_true(archive_erase(&two.archive, id));
    assert_int_equal(storage_count(""), 0);
}

TEST(a_move_brings_back_a_game_that_another_copy_removed)
{
    begin(&one, GAME_CUBE, "A1");
    archive_refresh(&two.archive);
    archive_set_removed(&two.archive, one.game.record.facts.id, true);
    play(&one, "B5");
    assert_int_equal(games_with(&two, "A1 B5"), 1);
    assert_int_equal(storage_count(""), 1);
}

TEST(two_copies_merge_and_follow_their_settings)
{
    GENERAL_SETTING(&one.archive.settings, SETTING_MUTE) = true;
    GENERAL_SETTING(&one.archive.settings, SETTING_FULLSCREEN) = true;
    *settings_value(&two.archive.settings, &cube_options[CUBE_LEVEL]) = 4;
    archive_save_settings(&one.archive);
    archive_save_settings(&two.archive);
    archive_refresh(&one.archive);
    assert_contains(stored_text("settings.txt"), "mute yes\nfullscreen yes");
    assert_contains(stored_text("settings.txt"), "cube level 4");
    assert_int_equal(*settings_value(&one.archive.settings, &cube_options[CUBE_LEVEL]), 4);
    assert_true(GENERAL_SETTING(&two.archive.settings, SETTING_MUTE));
    assert_false(GENERAL_SETTING(&two.archive.settings, SETTING_FULLSCREEN));
}

TEST(a_flag_holds_for_one_run)
{
    GENERAL_SETTING(&one.archive.settings, SETTING_MUTE) = true;
    archive_override_settings(&one.archive);
    *settings_value(&one.archive.settings, &GAME_SARGON->looks[0]) = true;
    archive_save_settings(&one.archive);
    archive_refresh(&one.archive);
    assert_contains(stored_text("settings.txt"), "mute no");
    assert_contains(stored_text("settings.txt"), "inverse yes");
    assert_true(GENERAL_SETTING(&one.archive.settings, SETTING_MUTE));
}

TEST(settings_from_a_later_release_pass_through)
{
    storage_put("settings.txt", "zedcade settings 4\nvoice alto\nglyphs braille\ngo size "
                                "19\nsargon level 25\nsargon clock \"5+3\"\ncube level 3\nend\n");
    restart(&one);
    assert_int_equal(*settings_value(&one.archive.settings, &cube_options[CUBE_LEVEL]), 3);
    *settings_value(&one.archive.settings, &sargon_options[SARGON_LEVEL]) = 5;
    archive_save_settings(&one.archive);
    assert_contains(stored_text("settings.txt"), "zedcade settings 4\n");
    assert_contains(stored_text("settings.txt"), "sargon level 5\n");
    assert_contains(stored_text("settings.txt"),
                    "\nvoice alto\nglyphs braille\ngo size 19\nsargon clock \"5+3\"\nend\n");
    assert_int_equal(count_notices(&one), 0);
}

TEST(what_cannot_be_understood_is_named_and_kept_aside)
{
    const char *const names[] = {"settings.txt", "scores.txt", "cube.txt", "cube-last.txt",
                                 "games/aaaaaaaa.txt"};
    for (int i = 0; i < 5; i++)
        storage_put(names[i], "rubbish");
    storage_put("cube.txt.damaged-1", "older rubbish");
    storage_put("cube-2.txt", "zedcade record 7");
    restart(&one);
    assert_contains(archive_notice(&one.archive), "settings.txt is damaged (it does not begin");
    assert_contains(archive_notice(&one.archive), "kept as scores.txt.damaged-1");
    assert_false(resume(&one, GAME_CUBE));
    assert_int_equal(count_notices(&one), 4);

    assert_string_equal(stored_text("settings.txt.damaged-1"), "rubbish");
    assert_string_equal(stored_text("cube.txt.damaged-1"), "older rubbish");
    assert_string_equal(stored_text("cube.txt.damaged-2"), "rubbish");
    assert_string_equal(stored_text("cube-last.txt.damaged-1"), "rubbish");
    assert_string_equal(stored_text("games/aaaaaaaa.txt.damaged-1"), "rubbish");
    assert_string_equal(stored_text("cube-2.txt.newer-1"), "zedcade record 7");
}

TEST(a_chess_save_that_was_cut_short_is_damaged)
{
    char text[2048];
    int whole = snprintf(text, sizeof text, "%s", sample_text("sargon.pgn"));
    for (int length = whole; length >= 0; length--) {
        storage_empty();
        text[length] = '\0';
        storage_put("sargon.pgn", text);
        restart(&one);
        bool has_result = length >= whole - 2;
        assert_int_equal(resume(&one, GAME_SARGON), has_result);
        assert_int_equal(stored_text("sargon.pgn.damaged-1") == NULL, has_result);
    }
}

TEST(a_game_that_turns_newer_in_mid_run_is_not_overwritten)
{
    begin(&one, GAME_CUBE, "A1");
    const FileName name = file_name("%s", file_of(&one));
    storage_put(name.text, "zedcade record 3\nwho knows");
    play(&one, "B5 A2");
    assert_string_equal(stored_text(name.text), "zedcade record 3\nwho knows");
    assert_int_equal(games_with(&one, "A1 B5 A2"), 1);
    assert_contains(archive_notice(&one.archive), "from a newer Zedcade");
    assert_int_equal(count_notices(&one), 0);
}

static void append_to(const char *name, const char *more)
{
    char text[4096];
    snprintf(text, sizeof text, "%s%s", stored_text(name), more);
    storage_put(name, text);
}

TEST(games_that_are_appended_to_a_stored_file_are_kept)
{
    begin(&one, GAME_SARGON, "e4 e5");
    append_to(file_of(&one), "\n[White \"Ada\"]\n\n1. d4 {solid} 1-0\n");
    play(&one, "Nf3");
    append_to(file_of(&one), "\n[White \"Bea\"]\n\n1. c4 *\n\n[White \"Cy\"]\n\n1. Ke2 *\n");
    assert_true(resume(&two, GAME_SARGON));
    assert_contains(archive_notice(&two.archive), "1. Ke2");
    game_resign(&two.game);
    append_to("sargon-last.pgn", "\n[White \"Di\"]\n\n1. g3 *\n");
    begin(&two, GAME_SARGON, "f3 e5 g4 Qh4");
    const char *const parts[] = {"e5 2. Nf3 0-1", "{solid}", "Bea", "Di", "Qh4#"};
    for (int i = 0; i < 5; i++)
        assert_int_equal(games_with(&one, parts[i]), 1);
    assert_int_equal(games_in(&one), 5);
}

TEST(notes_that_an_editor_adds_to_a_game_in_progress_are_kept)
{
    begin(&one, GAME_SARGON, "e4 e5");
    char text[2048];
    snprintf(text, sizeof text, "[Annotator \"Ada\"]\n%s", stored_text(file_of(&one)));
    storage_put(file_of(&one), text);
    resume(&two, GAME_SARGON);
    play(&one, "Nf3");
    play(&two, "d4");
    assert_contains(stored_text(file_of(&two)), "Annotator");
    assert_int_equal(games_with(&one, "2. Nf3"), 1);
}

TEST(each_new_failure_is_told_and_all_is_stored_as_soon_as_it_can_be)
{
    for (int round = 1; round <= 2; round++) {
        storage_changes_left = 0;
        begin(&one, GAME_TICTACTOE, WIN);
        begin(&one, GAME_TICTACTOE, "5");
        assert_contains(archive_notice(&one.archive), "Play goes on");
        assert_null(archive_notice(&one.archive));
        assert_int_equal(games_in(&one), 2 * round);
        assert_int_equal(games_in(&two), 2 * round - 2);

        storage_changes_left = NEVER;
        if (round == 1)
            play(&one, "1");
        else
            archive_close(&one.archive);
        assert_int_equal(games_in(&two), 2 * round);
    }
    assert_string_equal(scores_in(&two), "tictactoe level 2 won 2 drawn 0 lost 0\n");
}

TEST(a_game_that_had_to_wait_does_not_replace_what_another_copy_stored_meanwhile)
{
    begin(&one, GAME_CUBE, "A1");
    resume(&two, GAME_CUBE);
    storage_changes_left = 0;
    play(&one, "B5");
    storage_changes_left = NEVER;
    play(&two, "B6");
    play(&one, "C1");
    assert_int_equal(games_with(&two, "A1 B5 C1"), 1);
    assert_int_equal(games_with(&two, "A1 B6"), 1);
    assert_int_equal(games_in(&two), 2);
}

TEST(the_index_spares_reading_and_is_never_believed_over_a_file)
{
    for (int i = 0; i < 40; i++)
        begin(&one, GAME_TICTACTOE, WIN);
    restart(&two);
    storage_reads = 0;
    restart(&two);
    assert_in_range(storage_reads, 1, 3);
    assert_string_equal(scores_in(&two), "tictactoe level 2 won 40 drawn 0 lost 0\n");

    archive_set_removed(&one.archive, one.game.record.facts.id, true);
    char index[16384];
    const int whole = snprintf(index, sizeof index, "%s", stored_text("cache/index.txt"));
    for (int length = whole; length >= 0; length -= 97) {
        index[length] = '\0';
        storage_put("cache/index.txt", index);
        restart(&two);
        assert_string_equal(scores_in(&two), "tictactoe level 2 won 39 drawn 0 lost 0\n");
    }
}

TEST(without_storage_play_goes_on_in_silence)
{
    archive_open(&one.archive, &all_games, NULL, &test_services);
    begin(&one, GAME_TICTACTOE, WIN);
    assert_string_equal(scores_in(&one), ONE_WIN);
    assert_null(archive_notice(&one.archive));
    assert_int_equal(storage_count(""), 0);
}

TEST(undoing_a_finished_game_leaves_it_whole_and_redoing_makes_no_second)
{
    begin(&one, GAME_TICTACTOE, LOSS);
    game_undo(&one.game);
    assert_int_equal(games_with(&two, LOSS), 1);
    game_redo(&one.game);
    assert_int_equal(games_in(&two), 1);
    game_undo(&one.game);
    play(&one, "3");
    assert_int_equal(games_with(&two, LOSS) + games_with(&two, WIN), 2);
    while (game_undo(&one.game))
        continue;
    assert_int_equal(games_in(&two), 2);
    assert_string_equal(scores_in(&two), ONE_LOSS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FRESH(a_game_is_resumed_and_then_replaced_in_place),
        FRESH(a_finished_game_is_counted_once_and_not_offered_again),
        FRESH(a_game_that_is_left_for_a_new_one_is_kept_and_becomes_the_last),
        FRESH(resuming_reaches_every_unfinished_game_in_turn),
        FRESH(two_copies_keep_a_game_each),
        FRESH(two_copies_that_resume_one_game_part_ways_and_it_counts_once),
        FRESH(a_game_that_two_copies_finish_alike_is_one_game),
        FRESH(a_kill_at_any_step_of_finishing_counts_the_game_once),
        FRESH(a_resignation_is_a_loss_unless_it_is_taken_back),
        FRESH(resigning_and_undoing_does_not_wipe_out_an_earlier_loss),
        FRESH(only_a_game_played_from_the_start_counts),
        FRESH(ones_own_save_is_known_again_and_its_later_moves_are_safe),
        FRESH(a_removed_game_can_be_had_back_until_it_is_erased),
        FRESH(a_move_brings_back_a_game_that_another_copy_removed),
        FRESH(two_copies_merge_and_follow_their_settings),
        FRESH(a_flag_holds_for_one_run),
        FRESH(settings_from_a_later_release_pass_through),
        FRESH(what_cannot_be_understood_is_named_and_kept_aside),
        FRESH(a_chess_save_that_was_cut_short_is_damaged),
        FRESH(a_game_that_turns_newer_in_mid_run_is_not_overwritten),
        FRESH(games_that_are_appended_to_a_stored_file_are_kept),
        FRESH(notes_that_an_editor_adds_to_a_game_in_progress_are_kept),
        FRESH(each_new_failure_is_told_and_all_is_stored_as_soon_as_it_can_be),
        FRESH(a_game_that_had_to_wait_does_not_replace_what_another_copy_stored_meanwhile),
        FRESH(the_index_spares_reading_and_is_never_believed_over_a_file),
        FRESH(without_storage_play_goes_on_in_silence),
        FRESH(undoing_a_finished_game_leaves_it_whole_and_redoing_makes_no_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
