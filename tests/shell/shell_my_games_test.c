// My games, and the scores that come from it.
#include <string.h>

#include "shell/player.h"

static const Choice *row(int index)
{
    const Choice *choice = &seen.frame->panel.choices.items[index];
    assert_true(choice->lead[0]);
    return choice;
}

static void pick(int index)
{
    give((Input){.kind = INPUT_CHOICE, .code = row(index)->action});
}

static void play_in_the_cube(const char *cell)
{
    press(KEY_F(10));
    while (seen.frame->picked_card != CARD_OF(GAME_CUBE))
        press(KEY_RIGHT);
    choose("Quick game");
    type(cell);
    settle();
}

static void show_only(const char *filter, const char *value)
{
    for (int tries = 0; strcmp(offered(filter)->value, value) != 0; tries++) {
        assert_true(tries < 10);
        choose(filter);
    }
}

TEST(a_resumed_game_outlasts_new_games_and_opened_files)
{
    start_launcher();
    play_in_the_cube("a1");
    start_launcher();
    choose("Resume");
    play_in_the_cube("");
    play_in_the_cube("");
    give_text(INPUT_OPEN, "zedcade record 1\ngame cube\nmoves C9 C8\nend");
    give_text(INPUT_OPEN, "zedcade record 1\ngame cube\nmoves C7 C6 C5 C4\nend");
    press(KEY_F(10));
    choose("Resume");
    press(KEY_CONTROL('S'));
    assert_contains(seen.file_text, "moves\nA1 ");
    assert_int_equal(storage_count("games/"), 1);
}

TEST(it_lists_every_game_newest_first_a_page_at_a_time)
{
    static const char *const cells[] = {"a1", "a2", "a3", "a4", "a5", "a6", "a7", "a8", "a9", "b1"};
    start_launcher();
    choose("My games");
    assert_contains(seen.frame->panel.text, "will be kept here");
    for (int i = 0; i < 10; i++)
        play_in_the_cube(cells[i]);
    start_launcher();
    choose("My games");
    assert_contains(seen.frame->panel.text, "Games 1 to 8 of 10.");
    assert_string_equal(row(0)->lead, "2026-12-25 cube");
    assert_string_equal(row(0)->label, "Player - Computer, level 2");
    assert_string_equal(row(0)->value, "ongoing");
    press(KEY_RIGHT);
    press(KEY_RIGHT);
    assert_contains(seen.frame->panel.text, "Games 9 to 10 of 10.");
    pick(1);
    choose("Save it as a file");
    assert_contains(seen.file_text, "moves\nA1 ");
    choose("Replay");
    assert_contains(seen.frame->status, "Move 0 of 2");
    press(KEY_CONTROL('F'));
    pick(0);
    choose("Resume");
    type("c9");
    settle();
    assert_int_equal(record_of(stored_unfinished(GAME_CUBE))->moves[0], 1);
    assert_int_equal(storage_count("games/"), 10);
}

TEST(it_is_narrowed_by_game_result_and_name)
{
    start_launcher();
    play_in_the_cube("a1");
    play_in_the_cube("a2");
    press(KEY_CONTROL_R);
    give_text(INPUT_OPEN, "[White \"Zo\xC3\xAB S\xC3\xB8rensen\"]\n\n1. e4 1-0");
    press(KEY_TAB);
    choose("Add to My games");
    press(KEY_CONTROL('F'));
    assert_contains(seen.frame->panel.text, "3 games");
    type("zoe sox\b");
    assert_contains(seen.frame->panel.text, "1 game.");
    assert_string_equal(row(0)->label, "Zoë Sørensen - Black");
    type("\b\b\b\b\b\b\b\b");
    show_only("Game", "cube");
    assert_contains(seen.frame->panel.text, "2 games");
    show_only("Result", "lost");
    assert_contains(seen.frame->panel.text, "1 game.");
    pick(0);
    assert_contains(seen.frame->panel.text, "0-1: a win by resignation for Computer, level 2.");
    assert_null(offered("Resume"));
}

TEST(removing_has_a_way_back_and_erasing_asks_first)
{
    start_launcher();
    play_in_the_cube("a1");
    press(KEY_CONTROL('F'));
    pick(0);
    assert_true(offered("Remove")->disabled);
    press(KEY_F(10));
    choose("My games");
    pick(0);
    choose("Remove");
    press(KEY_ENTER);
    assert_contains(seen.frame->status, "It is back");
    choose("Remove");
    press(KEY_F(10));
    assert_null(offered("Resume"));

    choose("My games");
    assert_contains(seen.frame->panel.text, "No such games");
    show_only("Result", "removed");
    pick(0);
    choose("Erase it for good");
    press(KEY_ENTER);
    assert_int_equal(storage_count("games/"), 1);
    choose("Erase it for good");
    choose("Erase");
    assert_int_equal(storage_count("games/"), 0);
}

TEST(each_opponent_has_a_history)
{
    start_launcher();
    for (uint16_t game = 0; game < 3; game++) {
        *settings_value(&archive.settings, &cube_options[CUBE_LEVEL]) = game == 0 ? 1 : 3;
        play_in_the_cube("a1");
        press(KEY_CONTROL_R);
    }
    play_in_the_cube("a1");
    press(KEY_F(10));
    choose("Scores");
    choose("History");
    assert_string_equal(offered("Opponent")->value, "Level 3");
    assert_contains(seen.frame->panel.text, "2 games. So far: 0 won, 0 drawn, 2 lost");
    assert_string_equal(row(1)->value, "lost");
    show_only("Opponent", "Level 1");
    assert_contains(seen.frame->panel.text, "1 game.");
}

TEST(a_replay_that_is_taken_over_and_resigned_leaves_its_game_alone)
{
    start_launcher();
    play_in_the_cube("a1");
    press(KEY_CONTROL('F'));
    pick(0);
    choose("Replay");
    choose("End");
    choose("Take over");
    choose("Start");
    press(KEY_CONTROL_R);
    press(KEY_F(10));
    assert_null(strstr(seen.frame->panel.text, "lost"));
    assert_non_null(offered("Resume"));
    assert_int_equal(storage_count("games/"), 2);
}

TEST(what_another_copy_stores_shows_without_a_restart)
{
    start_launcher();
    type("3");
    storage_put("games/aaaaaaaa.txt", "zedcade record 2\ngame cube\nid aaaaaaaa\nresult "
                                      "0-1\nending resignation\nscore loss\nmoves A1\nend\n");
    pass(3000);
    assert_contains(seen.frame->panel.text, "1 lost");

    start_game(GAME_SARGON);
    storage_put("settings.txt", "zedcade settings 1\nmute yes\ninverse yes\nend\n");
    give((Input){.kind = INPUT_REFRESH});
    assert_true(seen.frame->muted && !seen.frame->screen.black_on_white);
}

TEST(on_a_full_disk_the_game_can_be_saved_as_a_file_and_is_stored_once_there_is_room)
{
    start_launcher();
    play_in_the_cube("a1");
    for (int time = 0; time < 2; time++) {
        storage_changes_left = 0;
        type(time == 0 ? "c9" : "c2");
        assert_contains(seen.frame->panel.text, "Cannot save");
        choose("Save the game as a file");
        assert_contains(seen.file_text, time == 0 ? " C9" : " C2");
        choose("OK");
        settle();
        storage_changes_left = NEVER;
        pass(5000);
        assert_int_equal(record_of(stored_unfinished(GAME_CUBE))->played, 4 + 2 * time);
    }
}

TEST(a_notice_about_stored_files_follows_the_player_into_a_game)
{
    storage_put("scores.txt", "rubbish");
    start_launcher();
    give((Input){.kind = INPUT_CHOICE, .code = ACTION_WITH(ACTION_ENTER_GAME, CARD_OF(GAME_CUBE))});
    assert_int_equal(seen.frame->game, CARD_OF(GAME_CUBE));
    assert_contains(seen.frame->panel.text, "scores.txt is damaged");
    choose("OK");
    press(KEY_F(10));
    assert_int_equal(seen.frame->panel.kind, PANEL_LAUNCHER);
}

TEST(resume_follows_what_another_copy_did_to_the_game_meanwhile)
{
    static Archive other;
    static Record record;
    start_launcher();
    play_in_the_cube("a1");
    press(KEY_F(10));
    archive_open(&other, &all_games, &memory_storage, &test_services);
    assert_true(archive_load(&other, archive_at(&other, 0)->summary.facts.id, &record));
    record_add(&record, 26);
    archive_save(&other, &record);
    pass(3000);
    choose("Resume");
    settle();
    assert_int_equal(record_of(stored_unfinished(GAME_CUBE))->played, 4);

    archive_set_removed(&other, record.facts.id, true);
    reload();
    press(KEY_F(10));
    assert_null(offered("Resume"));
}

TEST(quitting_with_moves_that_are_not_stored_warns_first)
{
    start_launcher();
    storage_changes_left = 0;
    choose("Quick game");
    type("e2-e4");
    choose("OK");
    press(KEY_CONTROL('Q'));
    assert_contains(seen.frame->panel.text, "will be lost");
    assert_non_null(offered("Back up everything"));
    press(KEY_CONTROL('Q'));
    assert_false(seen.running);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(a_resumed_game_outlasts_new_games_and_opened_files),
        PLAYED(it_lists_every_game_newest_first_a_page_at_a_time),
        PLAYED(it_is_narrowed_by_game_result_and_name),
        PLAYED(removing_has_a_way_back_and_erasing_asks_first),
        PLAYED(each_opponent_has_a_history),
        PLAYED(a_replay_that_is_taken_over_and_resigned_leaves_its_game_alone),
        PLAYED(what_another_copy_stores_shows_without_a_restart),
        PLAYED(on_a_full_disk_the_game_can_be_saved_as_a_file_and_is_stored_once_there_is_room),
        PLAYED(a_notice_about_stored_files_follows_the_player_into_a_game),
        PLAYED(resume_follows_what_another_copy_did_to_the_game_meanwhile),
        PLAYED(quitting_with_moves_that_are_not_stored_warns_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
