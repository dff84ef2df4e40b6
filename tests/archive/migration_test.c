// The files under data/release-1/stored are what the program of release 1 wrote. They are never
// edited.
#include <dirent.h>
#include <stdio.h>
#include <string.h>

#include "archive/copy.h"
#include "shell/record/lineage.h"

enum { STORED_GAMES = 17 };

#define SCORES                                                                                     \
    "sargon level 1 won 0 drawn 0 lost 1\ntictactoe level 1 won 2 drawn 0 lost 0\ncube level 3 "   \
    "won 1 drawn 0 lost 0\n"

static const char *written_by_release_1(const char *name)
{
    return data_text(file_name("release-1/stored/%s", name).text);
}

static void for_each_file(void (*use)(const char *name))
{
    DIR *folder = opendir(TEST_DATA "/release-1/stored");
    assert_non_null(folder);
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (entry->d_name[0] != '.')
            use(entry->d_name);
    closedir(folder);
}

static void install(const char *name)
{
    storage_put(name, written_by_release_1(name));
}

static void check_file(const char *name)
{
    static Record old, kept;
    assert_string_equal(stored_text(name), written_by_release_1(name));
    if (strcmp(name, "scores.txt") == 0 || strcmp(name, "settings.txt") == 0)
        return;
    record_copy(&old, record_of(written_by_release_1(name)));
    int found = 0, place = 0;
    for (const Entry *entry; (entry = archive_at(&one.archive, place++));) {
        assert_true(archive_load(&one.archive, entry->summary.facts.id, &kept));
        found += record_contains(&old, &kept) && record_contains(&kept, &old) &&
                 kept.facts.date == TODAY;
    }
    const bool has_twin = strcmp(name, "cube.txt") == 0 || strcmp(name, "cube-2.txt") == 0;
    assert_int_equal(found, has_twin ? 2 : 1);
}

// The unfinished game of Invaders has points too, which release 1 never recorded.
static void check_everything(void)
{
    assert_int_equal(games_in(&one), STORED_GAMES);
    assert_string_equal(scores_in(&one), SCORES "invaders waves 80 10\n");
    assert_ptr_equal(one.archive.settings.last_game, GAME_INVADERS);
    for_each_file(check_file);
}

TEST(everything_opens_and_the_pile_keeps_its_order)
{
    for_each_file(install);
    restart(&one);
    check_everything();
    assert_int_equal(count_notices(&one), 0);
    for (int place = 1; place <= 9; place++) {
        assert_true(resume(&one, GAME_SARGON));
        const Record *old = record_of(written_by_release_1(
            place > 1 ? file_name("sargon-%d.pgn", place).text : "sargon.pgn"));
        assert_int_equal(one.game.record.moves[0], old->moves[0]);
    }
}

TEST(a_kill_at_any_step_and_then_another_loses_nothing)
{
    for (int first = 0; first < STORED_GAMES + 5; first++) {
        for (int second = 0; second < 4; second++) {
            storage_empty();
            for_each_file(install);
            storage_changes_left = first;
            restart(&one);
            check_everything();
            storage_changes_left = second;
            restart(&one);
            storage_changes_left = NEVER;
            restart(&one);
            check_everything();
        }
    }
    assert_int_equal(storage_changes_left, NEVER);
}

static int changes_before_the_other;

static void start_the_other(void)
{
    if (changes_before_the_other-- == 0)
        restart(&two);
}

TEST(two_copies_that_start_at_once_take_everything_once)
{
    for (int step = 0; step < STORED_GAMES + 3; step++) {
        storage_empty();
        for_each_file(install);
        changes_before_the_other = step;
        storage_before_change = start_the_other;
        restart(&one);
        check_everything();
    }
}

TEST(what_was_taken_is_not_taken_again)
{
    for_each_file(install);
    restart(&one);
    resume(&one, GAME_TICTACTOE);
    play(&one, "9");
    resume(&one, GAME_SARGON);
    archive_set_removed(&one.archive, one.game.record.facts.id, true);
    assert_true(archive_erase(&one.archive, one.game.record.facts.id));
    restart(&one);
    assert_int_equal(games_in(&one), STORED_GAMES - 1);
    assert_contains(scores_in(&one), SCORES);
    assert_contains(stored_text("tictactoe-last.txt"), "zedcade record 2");
}

TEST(what_release_1_stores_later_is_taken_too)
{
    for_each_file(install);
    restart(&one);
    char text[2048];
    snprintf(text, sizeof text, "%s\n[White \"Ada\"]\n\n1. d4 1-0\n", stored_text("sargon.pgn"));
    storage_put("sargon.pgn", text);
    storage_put("scores.txt", "zedcade scores 1\ncube level 3 won 2 drawn 0 lost 0\nend\n");
    restart(&one);
    assert_int_equal(games_in(&one), STORED_GAMES + 1);
    assert_contains(scores_in(&one),
                    "lost 1\ntictactoe level 1 won 2 drawn 0 lost 0\ncube level 3 won 2 ");
}

TEST(equal_totals_add_up_from_two_devices_but_not_from_a_copied_folder)
{
    for_each_file(install);
    restart(&one);
    char *backup = strdup(backup_of(&one));
    for (int devices = 1; devices <= 2; devices++) {
        storage_empty();
        for_each_file(install);
        if (devices == 2)
            storage_put("cube-last.txt", sample_text("cube.txt"));
        restart(&one);
        add_text(&one, backup);
        assert_contains(scores_in(&one),
                        devices == 1 ? "cube level 3 won 1 " : "cube level 3 won 2 ");
    }
    free(backup);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FRESH(everything_opens_and_the_pile_keeps_its_order),
        FRESH(a_kill_at_any_step_and_then_another_loses_nothing),
        FRESH(two_copies_that_start_at_once_take_everything_once),
        FRESH(what_was_taken_is_not_taken_again),
        FRESH(what_release_1_stores_later_is_taken_too),
        FRESH(equal_totals_add_up_from_two_devices_but_not_from_a_copied_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
