// The keeping policy, on a storage in memory that two archives share and that can fail at any step.
#include <stdio.h>
#include <string.h>

#include "records/fixture.h"
#include "shell/archive/archive.h"
#include "support/test.h"

enum { MOST_FILES = 32, NEVER = 1 << 30 };

typedef struct {
    char name[64]; // empty if unused
    char text[2048];
} File;

static File files[MOST_FILES];
static int changes_left; // before every change fails, as after a crash or on a full disk
static bool locked;

static Archive one, two;
static Record game, other_game;

static File *find(const char *name)
{
    for (File *file = files; file < files + MOST_FILES; file++) {
        if (strcmp(file->name, name) == 0)
            return file;
    }
    return NULL;
}

static const char *contents(const char *name)
{
    return find(name) ? find(name)->text : NULL;
}

static void put(const char *name, const char *text)
{
    File *file = find(name) ? find(name) : find("");
    snprintf(file->name, sizeof file->name, "%s", name);
    snprintf(file->text, sizeof file->text, "%s", text);
}

static bool may_change(void *context)
{
    (void)context;
    assert_true(locked);
    return changes_left-- > 0;
}

static StorageStatus read_file(void *context, const char *name, char *bytes, size_t capacity,
                               size_t *size)
{
    (void)context;
    if (!find(name))
        return STORAGE_MISSING;
    *size = (size_t)snprintf(bytes, capacity, "%s", contents(name));
    return STORAGE_READ;
}

static bool write_file(void *context, const char *name, const char *text, size_t size)
{
    assert_int_equal(strlen(text), size);
    if (!may_change(context))
        return false;
    put(name, text);
    return true;
}

static bool remove_file(void *context, const char *name)
{
    if (!may_change(context))
        return false;
    find(name)->name[0] = '\0';
    return true;
}

static bool rename_file(void *context, const char *from, const char *to)
{
    File moved = *find(from);
    if (!remove_file(context, from))
        return false;
    put(to, moved.text);
    return true;
}

static void lock(void *context, bool wanted)
{
    (void)context;
    assert_int_not_equal(locked, wanted);
    locked = wanted;
}

static const Storage storage = {.read = read_file,
                                .write = write_file,
                                .rename = rename_file,
                                .remove = remove_file,
                                .lock = lock};

static int empty_storage(void **state)
{
    (void)state;
    memset(files, 0, sizeof files);
    changes_left = NEVER;
    archive_open(&one, &all_games, &storage);
    archive_open(&two, &all_games, &storage);
    return 0;
}

static void move(Archive *archive, Record *record, uint16_t cell)
{
    record_add(record, cell);
    archive_save(archive, record);
}

static void begin(Archive *archive, Record *record, uint16_t first_move)
{
    record_start(record, GAME_CUBE, NULL, 0);
    archive_begin(archive, record);
    move(archive, record, first_move);
}

// The archive looks at no move to tell how a game ended, so the state need not be the record's.
static void finish(Archive *archive, Record *record, Outcome outcome, uint32_t points)
{
    static const uint8_t marks[] = {
        [OUTCOME_WIN] = CUBE_O, [OUTCOME_DRAW] = CUBE_EMPTY, [OUTCOME_LOSS] = CUBE_X};
    KnownState end;
    record_rebuild(record, &end.any);
    if (points > 0) {
        end.invaders.living = (uint8_t)(INVADERS_COUNT - points / 10);
        end.invaders.asking = INVADERS_AT_END;
    } else if (outcome != OUTCOME_NONE) {
        memset(end.cube.cells, marks[outcome], CUBE_CELLS);
        end.cube.filled = CUBE_CELLS;
    }
    archive_finish(archive, record, &end.any);
}

static int count_notices(Archive *archive)
{
    int count = 0;
    while (archive_notice(archive))
        count++;
    return count;
}

TEST(a_game_is_resumed_and_then_replaced_in_place)
{
    begin(&one, &game, 0);
    move(&one, &game, 13);
    assert_null(archive_saved_game(&two, GAME_TICTACTOE));
    assert_true(archive_resume(&two, GAME_CUBE, &other_game));
    assert_same_record(&game, &other_game);
    archive_begin(&two, &other_game);
    move(&two, &other_game, 1);
    assert_contains(contents("cube.txt"), "A1 B5 A2");
    assert_null(contents("cube-2.txt"));
    assert_null(contents("cube-last.txt"));
    assert_int_equal(count_notices(&two), 0);
}

TEST(a_finished_game_is_counted_once_and_not_offered_again)
{
    begin(&one, &game, 0);
    finish(&one, &game, OUTCOME_LOSS, 0);
    assert_null(archive_saved_game(&one, GAME_CUBE));
    assert_same_record(archive_last_game(&one, GAME_CUBE), &game);

    archive_save(&one, &game); // as after an undo
    assert_true(archive_resume(&two, GAME_CUBE, &other_game));
    finish(&two, &other_game, OUTCOME_WIN, 0);
    assert_contains(contents("scores.txt"), "cube level 2 won 0 drawn 0 lost 1\n");
}

TEST(a_game_that_is_left_for_a_new_one_becomes_the_last)
{
    begin(&one, &game, 0);
    begin(&one, &game, 1);
    assert_contains(contents("cube-last.txt"), "A1");
    assert_contains(contents("cube.txt"), "A2");
    assert_null(contents("cube-2.txt"));
}

TEST(two_copies_keep_a_game_each)
{
    begin(&one, &game, 0);
    begin(&two, &other_game, 1);
    move(&one, &game, 13);
    move(&two, &other_game, 14);
    assert_contains(contents("cube.txt"), "A2 B6");
    assert_contains(contents("cube-2.txt"), "A1 B5");
    finish(&two, &other_game, OUTCOME_NONE, 0);
    assert_same_record(archive_saved_game(&two, GAME_CUBE), &game);
}

TEST(two_copies_that_resume_one_game_part_ways)
{
    begin(&one, &game, 0);
    archive_resume(&two, GAME_CUBE, &other_game);
    move(&one, &game, 13);
    move(&two, &other_game, 14);
    assert_contains(contents("cube.txt"), "A1 B6");
    assert_contains(contents("cube-2.txt"), "A1 B5");
}

TEST(two_copies_merge_their_settings_and_scores)
{
    GENERAL_SETTING(&one.settings, SETTING_MUTE) = true;
    *settings_value(&two.settings, &cube_options[CUBE_LEVEL]) = 4;
    archive_save_settings(&one);
    archive_save_settings(&two);
    assert_contains(contents("settings.txt"), "mute yes");
    assert_contains(contents("settings.txt"), "cube level 4");

    for (uint32_t round = 1; round <= 12; round++) {
        record_start(&game, GAME_INVADERS, NULL, 0);
        finish(round % 2 ? &one : &two, &game, OUTCOME_NONE, round * 10);
    }
    assert_contains(contents("scores.txt"), "waves 120 110 100 90 80 70 60 50 40 30\n");
}

TEST(a_flag_holds_for_one_run)
{
    GENERAL_SETTING(&one.settings, SETTING_MUTE) = true;
    archive_override_settings(&one);
    *settings_value(&one.settings, &GAME_SARGON->looks[0]) = true;
    archive_save_settings(&one);
    assert_contains(contents("settings.txt"), "mute no");
    assert_contains(contents("settings.txt"), "inverse yes");
}

TEST(the_pile_keeps_the_latest_games)
{
    for (int run = 0; run <= ARCHIVE_PILE; run++) {
        archive_open(&one, &all_games, &storage);
        begin(&one, &game, (uint16_t)run);
    }
    assert_contains(contents("cube.txt"), "B1");
    assert_contains(contents("cube-9.txt"), "A2");
    assert_null(contents("cube-10.txt"));
}

TEST(what_cannot_be_understood_is_named_and_kept_aside)
{
    const char *const names[] = {"settings.txt", "scores.txt", "cube.txt", "cube-last.txt"};
    for (int i = 0; i < 4; i++)
        put(names[i], "rubbish");
    put("cube.txt.damaged-1", "older rubbish");
    put("cube-2.txt", "zedcade record 7");
    archive_open(&one, &all_games, &storage);
    assert_contains(archive_notice(&one), "settings.txt is damaged (it does not begin");
    assert_contains(archive_notice(&one), "kept as scores.txt.damaged-1");
    begin(&one, &game, 0);
    finish(&one, &game, OUTCOME_WIN, 0);
    assert_null(archive_saved_game(&one, GAME_CUBE));
    assert_int_equal(count_notices(&one), 3);

    assert_string_equal(contents("settings.txt.damaged-1"), "rubbish");
    assert_string_equal(contents("cube.txt.damaged-1"), "older rubbish");
    assert_string_equal(contents("cube.txt.damaged-2"), "rubbish");
    assert_string_equal(contents("cube-last.txt.damaged-1"), "rubbish");
    assert_string_equal(contents("cube-2.txt.newer-1"), "zedcade record 7");
}

TEST(a_chess_save_that_was_cut_short_is_damaged)
{
    char text[2048];
    int whole = snprintf(text, sizeof text, "%s", sample_text("sargon.pgn"));
    for (int length = whole; length >= 0; length--) {
        empty_storage(NULL);
        text[length] = '\0';
        put("sargon.pgn", text);
        bool has_result = length >= whole - 2;
        assert_int_equal(archive_saved_game(&one, GAME_SARGON) != NULL, has_result);
        assert_int_equal(contents("sargon.pgn.damaged-1") == NULL, has_result);
    }
}

TEST(a_file_that_turns_newer_in_mid_run_is_not_overwritten)
{
    put("scores.txt", "zedcade scores 2");
    begin(&one, &game, 0);
    finish(&one, &game, OUTCOME_WIN, 0);
    assert_string_equal(contents("scores.txt.newer-1"), "zedcade scores 2");
}

TEST(failure_is_told_once_and_made_good_later)
{
    changes_left = 0;
    begin(&one, &game, 0);
    move(&one, &game, 13);
    finish(&one, &game, OUTCOME_WIN, 0);
    assert_contains(archive_notice(&one), "Play goes on");
    assert_null(archive_notice(&one));
    assert_int_equal(scores_table(&one.scores, GAME_CUBE, &game.options)->counts[OUTCOME_WIN], 1);

    changes_left = NEVER;
    begin(&one, &game, 1);
    finish(&one, &game, OUTCOME_DRAW, 0);
    assert_contains(contents("scores.txt"), "won 1 drawn 1 lost 0");
}

TEST(a_crash_at_any_step_loses_no_earlier_game)
{
    for (int steps = 0; steps < 8; steps++) {
        empty_storage(NULL);
        for (uint16_t cell = 0; cell < 4; cell++) {
            changes_left = cell == 3 ? steps : NEVER;
            archive_open(&one, &all_games, &storage);
            begin(&one, &game, cell);
        }
        changes_left = NEVER;
        unsigned found = 0;
        archive_open(&one, &all_games, &storage);
        while (archive_resume(&one, GAME_CUBE, &game)) {
            found |= 1U << game.moves[0];
            finish(&one, &game, OUTCOME_NONE, 0);
        }
        assert_int_equal(found & 7, 7);
    }
}

TEST(without_storage_play_goes_on_in_silence)
{
    archive_open(&one, &all_games, NULL);
    begin(&one, &game, 0);
    finish(&one, &game, OUTCOME_WIN, 0);
    assert_null(archive_notice(&one));
    assert_null(archive_last_game(&one, GAME_CUBE));
    assert_int_equal(scores_table(&one.scores, GAME_CUBE, &game.options)->counts[OUTCOME_WIN], 1);
}

#define FRESH(test) cmocka_unit_test_setup(test, empty_storage)

int main(void)
{
    const struct CMUnitTest tests[] = {
        FRESH(a_game_is_resumed_and_then_replaced_in_place),
        FRESH(a_finished_game_is_counted_once_and_not_offered_again),
        FRESH(a_game_that_is_left_for_a_new_one_becomes_the_last),
        FRESH(two_copies_keep_a_game_each),
        FRESH(two_copies_that_resume_one_game_part_ways),
        FRESH(two_copies_merge_their_settings_and_scores),
        FRESH(a_flag_holds_for_one_run),
        FRESH(the_pile_keeps_the_latest_games),
        FRESH(what_cannot_be_understood_is_named_and_kept_aside),
        FRESH(a_chess_save_that_was_cut_short_is_damaged),
        FRESH(a_file_that_turns_newer_in_mid_run_is_not_overwritten),
        FRESH(failure_is_told_once_and_made_good_later),
        FRESH(a_crash_at_any_step_loses_no_earlier_game),
        FRESH(without_storage_play_goes_on_in_silence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
