// Files of games and backups, added to the archive.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "archive/copy.h"

#define GAME(tags, moves) "[White \"Ada\"]\n[Black \"Bea\"]\n" tags "\n" moves "\n\n"
#define ANNOTATED         "1. e4 {[%clk 0:03:00] Best by test} 1... c5 $5 (1... e5 2. Nf3 (2. f4) 2... Nc6)"

static const GameFacts *facts_of(const char *text)
{
    storage_empty();
    restart(&one);
    assert_int_equal(add_text(&one, text)->added, 1);
    restart(&two);
    return &archive_at(&two.archive, 0)->summary.facts;
}

TEST(a_game_keeps_its_result_and_the_reason_for_it)
{
    static const struct {
        const char *text;
        Result result;
        Ending ending;
    } cases[] = {
        {GAME("[Termination \"Normal\"]\n", "1. e4 1-0"), RESULT_FIRST_WINS, ENDING_RESIGNATION},
        {GAME("[Termination \"Bea won by resignation\"]\n", "1. e4 0-1"), RESULT_SECOND_WINS,
         ENDING_RESIGNATION},
        {GAME("", "1. e4 { Black resigns. } 1-0"), RESULT_FIRST_WINS, ENDING_RESIGNATION},
        {GAME("[Termination \"Time forfeit\"]\n", "1. e4 0-1"), RESULT_SECOND_WINS, ENDING_TIME},
        {GAME("[Termination \"Ada won on time\"]\n", "1. e4 1-0"), RESULT_FIRST_WINS, ENDING_TIME},
        {GAME("[Termination \"Game drawn by agreement\"]\n", "1. e4 1/2-1/2"), RESULT_DRAW,
         ENDING_AGREEMENT},
        {GAME("[Termination \"Normal\"]\n", "1. f3 e5 2. g4 Qh4# 0-1"), RESULT_SECOND_WINS,
         ENDING_BOARD},
        {GAME("", "1. e4 1-0"), RESULT_FIRST_WINS, ENDING_UNKNOWN},
        {GAME("", "1. e4 *"), RESULT_NONE, ENDING_NONE}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const GameFacts *facts = facts_of(cases[i].text);
        assert_int_equal(facts->result, cases[i].result);
        assert_int_equal(facts->ending, cases[i].ending);
        assert_string_equal(scores_in(&two), "");
        assert_false(resume(&two, GAME_SARGON));
    }
}

TEST(its_names_tags_and_notes_are_written_back_also_after_playing_on)
{
    static const char text[] = GAME("[Date \"1997.05.??\"]\n[ECO \"B20\"]\n", ANNOTATED " *");
    assert_int_equal(facts_of(text)->date, 19970500);
    open_text(&one, text);
    play(&one, "Nf3");
    const char *const parts[] = {"White \"Ada\"]", "[ECO \"B20\"]", "{[%clk 0:03:00] Best by test}",
                                 "c5 $5 (1... e5 2. Nf3 (2. f4)"};
    for (int i = 0; i < 4; i++)
        assert_int_equal(games_with(&two, parts[i]), 2);
    assert_int_equal(games_with(&two, "[White \"Ada\"]\n[Black \"Bea\"]"), 1);
    assert_int_equal(games_with(&two, "[White \"Player\"]\n[Black \"SARGON"), 1);
    assert_int_equal(record_of(stored_text(file_of(&one)))->notes, one.game.record.notes);
    assert_int_equal(games_with(&two, "[Date \"1997.05.??\"]"), 1);
}

TEST(every_game_is_added_once_however_often_the_file_is)
{
    static const char file[] =
        GAME("", "1. e4 *") GAME("", "1. Ke2 *") GAME("", "1. e4 *") GAME("", "1. d4 *");
    const Intake *intake = add_text(&one, file);
    assert_true(intake->added == 3 && intake->bad == 1);
    assert_contains(intake->error.message, "line 9: move 1. Ke2");
    assert_int_equal(add_text(&two, file)->known, 3);
    assert_int_equal(games_in(&one), 3);
}

#define UNSORTED_TAGS GAME("[WhiteElo \"1500\"]\n[ECO \"B20\"]\n", "1. e4 c5 1-0")

TEST(a_file_and_its_saved_copy_are_one_game)
{
    assert_int_equal(add_text(&one, UNSORTED_TAGS)->added, 1);
    assert_int_equal(add_text(&one, text_of(record_of(UNSORTED_TAGS)))->added, 0);
    assert_int_equal(games_in(&two), 1);
}

TEST(a_game_stored_under_the_id_of_its_unsorted_tags_is_known_again)
{
    static char text[RECORD_TEXT_SIZE];
    Record *record = record_of(UNSORTED_TAGS);
    Buffer unsorted = buffer_over(text, sizeof text);
    record_write_untidied(record, archive_workspace(&one.archive), &unsorted);
    assert_string_not_equal(text, text_of(record));
    record->facts.id = game_id_from(hash_bytes(0, text, unsorted.length));
    archive_add(&one.archive, record);
    restart(&one);
    assert_int_equal(add_text(&one, UNSORTED_TAGS)->added, 0);
    assert_int_equal(games_in(&two), 1);
}

TEST(a_friends_save_does_not_count_and_ones_own_is_not_doubled)
{
    char saved[1024];
    begin(&one, GAME_TICTACTOE, WIN);
    snprintf(saved, sizeof saved, "%s", text_of(&one.game.record));
    assert_int_equal(add_text(&one, saved)->known, 1);
    assert_contains(scores_in(&one), "won 1");
    assert_true(facts_of(saved)->opened);
    assert_string_equal(scores_in(&one), "");
}

TEST(adding_stops_when_the_storage_is_full_and_can_be_finished_later)
{
    static const char file[] = GAME("", "1. e4 *") GAME("", "1. d4 *") GAME("", "1. c4 *");
    storage_changes_left = 1;
    const Intake *intake = add_text(&one, file);
    assert_true(intake->failed && intake->added == 1);
    assert_contains(intake->error.message, "Cannot save games/");
    storage_changes_left = NEVER;
    assert_int_equal(add_text(&one, file)->added, 2);
}

// Returns its backup, to be freed, and leaves the storage empty.
static char *live_on_a_phone(void)
{
    storage_put("scores.txt", "zedcade scores 1\ntictactoe level 2 won 5 drawn 0 lost 0\nend\n");
    storage_put("settings.txt", "zedcade settings 1\nmute yes\ncube level 4\nend\n");
    restart(&one);
    begin(&one, GAME_TICTACTOE, LOSS);
    archive_set_removed(&one.archive, one.game.record.facts.id, true);
    begin(&one, GAME_TICTACTOE, WIN);
    begin(&one, GAME_SARGON, "e4 e5");
    add_text(&one, GAME("", ANNOTATED " {Zo\xC3\xAB\n\nend\nfile x} 1-0"));
    char *backup = strdup(backup_of(&one));
    start_afresh(NULL);
    return backup;
}

TEST(a_backup_merges_and_a_second_time_changes_nothing)
{
    char *backup = live_on_a_phone();
    storage_put("scores.txt", "zedcade scores 1\ntictactoe level 2 won 0 drawn 2 lost 0\nend\n");
    storage_put("settings.txt", "zedcade settings 1\ncube level 1\nend\n");
    restart(&one);
    begin(&one, GAME_TICTACTOE, WIN);
    for (int time = 0; time < 2; time++) {
        const Intake *intake = add_text(&one, backup);
        assert_int_equal(time == 0 ? intake->added : intake->known, 4);
        assert_int_equal(intake->bad, 0);
        assert_int_equal(games_in(&two), 4);
        assert_int_equal(games_with(&two, "Zo\xC3\xAB"), 1);
        assert_string_equal(scores_in(&two), "tictactoe level 2 won 7 drawn 2 lost 0\n");
        assert_contains(stored_text("settings.txt"), "mute yes");
        assert_contains(stored_text("settings.txt"), "cube level 1");
        storage_changes_left = 0;
    }
    assert_int_equal(count_notices(&one), 0);
    free(backup);
}

// The sample is what release 1.1 wrote, and is never edited.
TEST(the_sample_backup_and_its_records_open_whole)
{
    const Intake *intake = add_text(&one, data_text("format-2/backup.txt"));
    assert_true(intake->added == 6 && intake->bad == 0);
    const char *const parts[] = {"1. e4 e5 0-1", "1. d4 d5 *", "{Best by test.} (1. d4)",
                                 "2 5 6 7 3 1 9", "game invaders"};
    for (int i = 0; i < 5; i++)
        assert_int_equal(games_with(&two, parts[i]), 1);
    assert_int_equal(games_in(&two), 5);
    assert_contains(scores_in(&two), "sargon level 2 won 3 drawn 1 lost 5\n");
    assert_contains(scores_in(&two), "tictactoe level 1 won 1 drawn 0 lost 0\n");
}

// Nor is this one: it has a rated game, clocks, studies, games for two, orders, a puzzle and
// Arcade.
TEST(the_sample_of_every_kind_of_game_is_written_back_whole)
{
    const Intake *intake = add_text(&one, data_text("format-2/backup-of-extras.txt"));
    assert_true(intake->added == 8 && intake->bad == 0);
    restart(&two);
    char *sample = strdup(data_text("format-2/backup-of-extras.txt"));
    const char *backup = backup_of(&two);
    assert_int_equal(strlen(backup), strlen(sample));
    for (const char *line = strtok(sample, "\n"); line; line = strtok(NULL, "\n"))
        assert_contains(backup, line);
    free(sample);
    assert_int_equal(archive_track_record(&two.archive, GAME_SARGON)->latest_opponent, 800);
}

TEST(a_game_goes_to_and_fro_and_an_old_backup_undoes_nothing)
{
    char *older = live_on_a_phone();
    add_text(&one, older);
    assert_true(resume(&one, GAME_SARGON));
    play(&one, "Nf3");
    archive_set_removed(&one.archive, archive_finished(&one.archive, GAME_TICTACTOE)->facts.id,
                        true);
    add_text(&one, older);
    assert_int_equal(games_in(&one), 2);
    char *newer = strdup(backup_of(&one));

    start_afresh(NULL);
    add_text(&one, older);
    add_text(&one, newer);
    assert_int_equal(games_with(&one, "1. e4 e5"), 1);
    assert_int_equal(games_with(&one, "1. e4 e5 2. Nf3 *"), 1);
    free(older);
    free(newer);
}

TEST(a_backup_that_was_cut_short_says_so_and_gives_only_whole_games)
{
    char *backup = live_on_a_phone();
    for (size_t length = strlen(backup) - 2; length > strlen("zedcade backup"); length -= 7) {
        start_afresh(NULL);
        backup[length] = '\0';
        assert_true(add_text(&one, backup)->bad > 0);
        assert_int_equal(games_with(&one, "Ada"), games_with(&one, "file x} 1-0"));
        assert_int_equal(games_with(&one, "SARGON"), games_with(&one, "1. e4 e5 *"));
    }
    assert_contains(add_text(&one, "zedcade backup 2\n")->error.message, "from a newer Zedcade");
    free(backup);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FRESH(a_game_keeps_its_result_and_the_reason_for_it),
        FRESH(its_names_tags_and_notes_are_written_back_also_after_playing_on),
        FRESH(every_game_is_added_once_however_often_the_file_is),
        FRESH(a_file_and_its_saved_copy_are_one_game),
        FRESH(a_game_stored_under_the_id_of_its_unsorted_tags_is_known_again),
        FRESH(a_friends_save_does_not_count_and_ones_own_is_not_doubled),
        FRESH(adding_stops_when_the_storage_is_full_and_can_be_finished_later),
        FRESH(a_backup_merges_and_a_second_time_changes_nothing),
        FRESH(the_sample_backup_and_its_records_open_whole),
        FRESH(the_sample_of_every_kind_of_game_is_written_back_whole),
        FRESH(a_game_goes_to_and_fro_and_an_old_backup_undoes_nothing),
        FRESH(a_backup_that_was_cut_short_says_so_and_gives_only_whole_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
