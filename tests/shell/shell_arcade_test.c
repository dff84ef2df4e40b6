// Arcade in the shell: its record, its scores, and the names on them.
#include <stdio.h>
#include <string.h>

#include "invaders/bots.h"
#include "shell/games/invaders/arcade_sounds.h"
#include "shell/hands.h"

static void start_mode(const char *mode)
{
    use_host(WINDOW, 800, 600);
    seen.surface.still = true;
    start_today(GAME_INVADERS);
    set_row("Mode", mode);
    choose("Start");
}

static void fire_to_the_end(void)
{
    press(' ');
    while (!offered("Play again") && !offered("Done"))
        pass(1000);
}

static const char *last_text(void)
{
    return stored_text("invaders-last.txt");
}

static const char *text_of_game(GameId id)
{
    return stored_text(entries_name(GAME_INVADERS, id).text);
}

static uint32_t best_in(int arcade, int place)
{
    const Options mode = {
        .values = {[INVADERS_WAVES] = true, [INVADERS_ARCADE] = (uint16_t)arcade}};
    return scores_table(archive_scores(&archive), GAME_INVADERS, &mode)->best[place];
}

TEST(arcade_has_its_own_table_and_replays_and_stays_in_today)
{
    char score[LABEL_SIZE];
    start_mode("Arcade");
    press(KEY_F(12));
    assert_contains(seen.frame->status, "the Original has no screen for it");
    assert_null(offered("Look inside"));
    fire_to_the_end();
    assert_true(seen.sounds > 40);
    assert_contains(last_text(), "\narcade yes\n");
    assert_true(best_in(true, 0) > 0 && best_in(false, 0) == 0);
    snprintf(score, sizeof score, "Score %u", best_in(true, 0));

    start((Launch){.kind = LAUNCH_LAUNCHER, .look = LOOK_ORIGINAL});
    choose("Watch the last game");
    assert_non_null(written("Score 0"));
    pass(200000);
    assert_true(written(score) && written("Game over"));
}

TEST(a_classic_game_is_written_without_a_mode_or_a_name)
{
    start_mode("Arcade");
    fire_to_the_end();
    type("Ann\r");
    start_mode("Classic");
    fire_to_the_end();
    assert_null(offered("Name"));
    assert_contains(last_text(), "\n# Player\n");
    assert_contains(last_text(), "\nwaves yes\nseed 0\nmoves\n");
    assert_null(strstr(stored_text("settings.txt"), "arcade"));
}

TEST(the_original_plays_classic_after_arcade_and_the_name_outlasts_it)
{
    start_mode("Arcade");
    fire_to_the_end();
    type("Ann\r");
    start((Launch){.kind = LAUNCH_GAME, .type = GAME_INVADERS, .look = LOOK_ORIGINAL});
    press(' ');
    pass(1000);
    assert_true(shows("SCORE"));
    quit();
    assert_contains(stored_unfinished(GAME_INVADERS), "\nwaves yes\nseed");
    assert_contains(stored_text("settings.txt"), "high-score-name \"Ann\"");
}

TEST(fire_that_is_still_down_neither_closes_the_question_nor_enters_the_name)
{
    start_mode("Arcade");
    fire_to_the_end();
    assert_contains(seen.frame->panel.text, "number 1 in the high scores");
    type("   Ann Lee ");
    assert_contains(last_text(), "name \"Ann Lee\"");
    press(KEY_ENTER);
    assert_non_null(written("1  Ann Lee"));
}

TEST(a_name_is_stored_as_it_is_typed_and_can_be_finished_after_a_reload)
{
    start_mode("Arcade");
    fire_to_the_end();
    const GameId id = archive_finished(&archive, GAME_INVADERS)->facts.id;
    type("A#");
    assert_contains(text_of_game(id), "name \"A#\"");
    reload();
    choose("Name");
    give_text(INPUT_FIELD, "Иван \"Ж\" #1 и другие");
    quit();
    assert_contains(text_of_game(id), "name \"Иван \"Ж\" #1 и\"");
    assert_int_equal(storage_count("games/"), 1);
    start_mode("Arcade");
    press(' ');
    pass(1000);
    quit();
    assert_contains(stored_unfinished(GAME_INVADERS), "name \"Иван \"Ж\" #1 и\"");
}

TEST(the_next_game_has_the_name_unasked_and_a_change_leaves_the_first_alone)
{
    char lines[LABEL_SIZE];
    start_mode("Arcade");
    fire_to_the_end();
    type("Ann\r");
    choose("Play again");
    fire_to_the_end();
    assert_null(offered("Done"));
    assert_non_null(written("2  Ann  ◂")); // the seed is the same, and a tie goes to the earlier
    choose("Name");
    type("\b\b\bBob\r");
    press(KEY_TAB);
    choose("Scores");
    snprintf(lines, sizeof lines, "Arcade\t%u, Ann\n\t%u, Bob\n", best_in(true, 0),
             best_in(true, 1));
    assert_contains(seen.frame->panel.text, lines);
}

TEST(another_copy_with_an_earlier_state_of_the_game_neither_doubles_it_nor_takes_its_name)
{
    static Archive other;
    static Record stale;
    start_mode("Arcade");
    press(' ');
    pass(2000);
    give((Input){.kind = INPUT_FOCUS_LOST});
    archive_open(&other, &all_games, &memory_storage, &test_services);
    const GameId id = archive_unfinished(&other, GAME_INVADERS, 0)->facts.id;
    assert_true(archive_load(&other, id, &stale));
    choose("Continue");
    fire_to_the_end();
    type("Ann\r");
    archive_save(&other, &stale);
    assert_contains(text_of_game(id), "name \"Ann\"");

    // Where both give a name, the later holds.
    assert_true(archive_load(&other, id, &stale));
    choose("Name");
    type("e\r");
    option_set_text(&stale.options, 0, "Bob");
    archive_save(&other, &stale);
    assert_contains(text_of_game(id), "name \"Bob\"");
    assert_int_equal(storage_count("games/"), 1);
    archive_close(&other);
}

TEST(a_backup_from_before_a_change_of_name_adds_nothing)
{
    static char before[4096];
    static Record record;
    start_mode("Arcade");
    fire_to_the_end();
    type("Ann");
    snprintf(before, sizeof before, "%s", last_text());
    type("e\r");
    record_copy(&record, record_of(before));
    assert_int_equal(entries_take(&archive.entries, &record, 1, PUT_WAITS), PUT_KNOWN);
    assert_contains(text_of_game(record.facts.id), "name \"Anne\"");
}

TEST(a_full_table_fits_the_page_and_a_lesser_score_asks_for_no_name)
{
    for (int i = 0; i < HIGH_SCORES + 1; i++) {
        start_mode("Arcade");
        fire_to_the_end();
        assert_int_equal(offered("Done") != NULL, i < HIGH_SCORES);
    }
    start_mode("Classic");
    fire_to_the_end();
    press(KEY_TAB);
    choose("Scores"); // every frame is checked for its number of rows
    assert_contains(seen.frame->panel.text, ", Player\nWith waves\t");
}

TEST(every_event_has_a_sound_and_one_that_gives_way_comes_a_turn_later)
{
    Arcade game;
    uint8_t late = 0;
    arcade_begin(&game, 0);
    for (game.events = 1; game.events <= ARCADE_BOMB_DROPPED; game.events *= 2)
        assert_true(arcade_sound(&game, &late)->milliseconds > 0);
    game.events = ARCADE_MARCHED;
    const Note *step = arcade_sound(&game, &late);
    game.events = ARCADE_MARCHED | ARCADE_FIRED;
    assert_ptr_not_equal(arcade_sound(&game, &late), step);
    game.events = 0;
    assert_ptr_equal(arcade_sound(&game, &late), step);
    assert_null(arcade_sound(&game, &late));
}

TEST(a_long_game_is_drawn_whole_at_every_turn_with_its_waves_and_extra_life)
{
    static Record record;
    Arcade game;
    record_start(&record, GAME_INVADERS, &(Options){.values = {[INVADERS_ARCADE] = true}}, 3);
    for (arcade_begin(&game, 3); game.wave < 4;) {
        const uint8_t keys = bot_that_dodges(&game);
        record_add_turn(&record, keys);
        assert_true(arcade_turn(&game, keys));
    }
    for (int in_terminal = 0; in_terminal < 2; in_terminal++) {
        bool extra_life = false;
        use_host(in_terminal ? TERMINAL : PHONE, in_terminal ? 80 : 360, in_terminal ? 21 : 640);
        seen.surface.still = true;
        start((Launch){.kind = LAUNCH_REPLAY, .record = &record});
        for (int turn = 0; turn < game.turns; turn++) {
            pass(TURN_MILLISECONDS);
            assert_int_equal(seen.frame->drawing->cuts, 0);
            extra_life |= written("Extra life!") != NULL;
        }
        assert_true(written("Wave 4") && (extra_life || in_terminal));
        quit();
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(arcade_has_its_own_table_and_replays_and_stays_in_today),
        PLAYED(a_classic_game_is_written_without_a_mode_or_a_name),
        PLAYED(the_original_plays_classic_after_arcade_and_the_name_outlasts_it),
        PLAYED(fire_that_is_still_down_neither_closes_the_question_nor_enters_the_name),
        PLAYED(a_name_is_stored_as_it_is_typed_and_can_be_finished_after_a_reload),
        PLAYED(the_next_game_has_the_name_unasked_and_a_change_leaves_the_first_alone),
        PLAYED(
            another_copy_with_an_earlier_state_of_the_game_neither_doubles_it_nor_takes_its_name),
        PLAYED(a_backup_from_before_a_change_of_name_adds_nothing),
        PLAYED(a_full_table_fits_the_page_and_a_lesser_score_asks_for_no_name),
        PLAYED(every_event_has_a_sound_and_one_that_gives_way_comes_a_turn_later),
        PLAYED(a_long_game_is_drawn_whole_at_every_turn_with_its_waves_and_extra_life),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
