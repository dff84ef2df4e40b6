// Playing chess as at a club: rated opponents and a rating, openings, clocks, draws, and two
// people.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "analysis/search.h"
#include "games/sargon/reader.h"
#include "shell/hands.h"
#include "shell/record/clocks.h"

static void open_dialog(void)
{
    use_host(WINDOW, 1160, 780);
    start_today(GAME_SARGON);
}

static const PlayerRating *rating(void)
{
    return &archive_track_record(&archive, GAME_SARGON)->now;
}

static void begin_for_two(const char *clock)
{
    open_dialog();
    set_row("Opponent", "Friend");
    set_row("Clock", clock);
    give(
        (Input){.kind = INPUT_FIELD, .code = offered("White")->action, .text = "Zoë", .length = 4});
    choose("Start");
}

TEST(a_newcomer_meets_the_weakest_opponent_and_another_choice_is_remembered)
{
    open_dialog();
    assert_string_equal(offered("Rating")->value, "600 (beginner)");
    set_row("Rating", "Full strength");
    set_row("Rating", "1400");
    choose("Start");
    play("e4");
    assert_contains(stored_unfinished(GAME_SARGON), "[Black \"SARGON, rated 1400\"]");
    assert_contains(stored_unfinished(GAME_SARGON), "[BlackElo \"1400\"]");
    assert_int_equal(record_of(stored_unfinished(GAME_SARGON))->notes, 0);
    open_dialog();
    assert_string_equal(offered("Rating")->value, "1400");
    set_row("Opponent", "1978");
    assert_string_equal(offered("Level")->value, "2 (about 1150)");
}

// It must be the very opponent that the ladder measures, in either look.
TEST(a_rated_opponent_plays_the_moves_of_the_search_service)
{
    static const char *const moves[] = {"a3", "h3", "Ra2", "Rh2", "Ra1", "Rh1"};
    static const int megabytes[STYLE_COUNT] = {1, 1};
    open_dialog();
    set_row("Rating", "1200");
    choose("Start");
    for (int i = 0; i < 6; i++, press(KEY_F(12)))
        play(moves[i]);
    const Record *record = record_of(stored_unfinished(GAME_SARGON));
    void *memory = calloc(1, searcher_fixed_size(megabytes));
    Searcher searcher;
    Position position;
    searcher_init_fixed(&searcher, NULL, megabytes, memory);
    position_start(&position);
    assert_int_equal(record->played, 12);
    for (int ply = 0; ply < record->played; position_play(&position, record->moves[ply++])) {
        SearchResult result;
        search_position(&searcher, &position, NULL,
                        &(SearchRequest){.rating = 1200, .seed = record->seed, .use_book = true},
                        &result);
        assert_true(ply % 2 == 0 || search_result_move(&result) == record->moves[ply]);
    }
    free(memory);
}

TEST(the_rating_follows_games_without_help_and_is_shown)
{
    open_dialog();
    choose("Start");
    play("e4");
    press(KEY_CONTROL_R);
    assert_non_null(written("Your rating: 400 (-200)"));
    static const uint16_t helps[] = {KEY_F(2), KEY_F(4), KEY_CONTROL('W'), KEY_CONTROL('A')};
    for (int i = 0; i < 4; i++) {
        choose("New game");
        choose("Start");
        play("e4");
        play("d3");
        press(helps[i]);
        settle();
        if (offered("Game"))
            press(KEY_ESCAPE);
        assert_heard("With help, this game is no longer rated.");
        assert_non_null(written("not rated"));
        press(KEY_CONTROL_R);
        assert_null(written("Your rating"));
    }
    start_launcher();
    assert_int_equal(rating()->games, 1);
    choose("Scores");
    assert_contains(seen.frame->panel.text,
                    "Your rating is 400 for now, after 1 game. Try 600 next.");
    assert_contains(seen.frame->panel.text, "Rated 600\t0 won, 0 drawn, 5 lost");
    assert_int_equal(seen.frame->panel.graph_count, 2);
    assert_int_equal(seen.frame->panel.graph[1], 400);
}

TEST(games_are_rated_in_the_order_in_which_they_ended)
{
    static const char game[] = "[ZedcadeFormat \"2\"]\n[ZedcadeId \"0000000%d\"]\n[Date "
                               "\"2026.01.0%d\"]\n[ZedcadeElo \"600\"]\n[ZedcadePlayer \"white\"]\n"
                               "[ZedcadeRated \"yes\"]\n[ZedcadeScore \"%s\"]\n[ZedcadeScored "
                               "\"2026020%dT000000.000Z\"]\n1. e4 %s";
    static Record record;
    char text[sizeof game + 16];
    open_dialog();
    for (int i = 1; i <= 2; i++) {
        snprintf(text, sizeof text, game, i, i, i == 1 ? "win" : "loss", 3 - i,
                 i == 1 ? "1-0" : "0-1");
        record_copy(&record, record_of(text));
        archive_save(&archive, &record);
    }
    assert_int_equal(archive_track_record(&archive, GAME_SARGON)->ratings[1], 400);
    assert_int_equal(rating()->rating, 643);
}

TEST(the_suggestion_moves_on_only_for_someone_who_took_it)
{
    static Record won;
    open_dialog();
    choose("Start");
    play("e4");
    record_copy(&won, record_of(stored_unfinished(GAME_SARGON)));
    won.facts.result = RESULT_FIRST_WINS;
    won.facts.ending = ENDING_RESIGNATION;
    won.facts.score = SCORE_WIN;
    archive_save(&archive, &won);
    open_dialog();
    assert_contains(seen.frame->panel.text, "Your rating is 800");
    assert_string_equal(offered("Rating")->value, "800");
    set_row("Rating", "2000");
    open_dialog();
    assert_string_equal(offered("Rating")->value, "2000");
}

TEST(the_opening_is_named_on_the_screen_and_in_the_pgn)
{
    begin_for_two("None");
    play("e4");
    play("c5");
    assert_non_null(written("Sicilian Defence"));
    assert_contains(stored_unfinished(GAME_SARGON), "[Opening \"Sicilian Defence\"]");
    press('[');
    assert_null(written("Sicilian Defence"));
}

TEST(a_game_against_the_1978_opponent_begins_from_any_opening_and_so_does_its_rematch)
{
    open_dialog();
    set_row("Opponent", "1978");
    choose("Opening");
    type("najd");
    press(KEY_ENTER);
    assert_contains(seen.frame->panel.text, "Sicilian Defence: Najdorf Variation.");
    set_row("Clock", "5 min");
    choose("Start");
    assert_string_equal(NAME("a6"), "a6, black pawn");
    assert_true(offered("Undo")->disabled);
    pass(9000);
    assert_null(written("4:5"));
    press(KEY_CONTROL_R);
    assert_int_equal(archive_finished(&archive, GAME_SARGON)->facts.score, SCORE_NONE);
    choose("Rematch");
    settle();
    assert_int_equal(record_of(stored_unfinished(GAME_SARGON))->played, 11);
    assert_contains(stored_unfinished(GAME_SARGON), "[White \"SARGON 1978, level 2\"]");
}

TEST(clocks_start_after_the_first_move_gain_their_increment_and_are_stored)
{
    begin_for_two("3 min + 2 s");
    pass(20000);
    type("e2-e4");
    pass(5500);
    assert_non_null(written("2:54"));
    type("e7-e5");
    pass(1000);
    type("g1-f3");
    const char *pgn = stored_unfinished(GAME_SARGON);
    assert_contains(pgn, "[TimeControl \"180+2\"]");
    assert_contains(pgn,
                    "1. e4 {[%clk 0:03:00]} 1... e5 {[%clk 0:02:56.5]} 2. Nf3 {[%clk 0:03:01]}");
    assert_int_equal(record_of(pgn)->notes, 0);
    pass(30000);
    press(KEY_F(2));
    assert_non_null(written("3:00"));
    assert_non_null(written("2:56"));
}

TEST(a_clock_stands_still_whenever_the_game_does_and_loses_nothing_by_a_reload)
{
    begin_for_two("1 min");
    type("e2-e4");
    pass(10400);
    press(KEY_TAB);
    assert_string_equal(seen.frame->panel.title, "Paused");
    pass(99000);
    press(KEY_TAB);
    pass(10400);
    give((Input){.kind = INPUT_FOCUS_LOST});
    pass(99000);
    reload();
    assert_non_null(written("0:39"));
    pass(10000);
    press(KEY_F(10));
    pass(99000);
    start_launcher();
    choose("Resume");
    assert_non_null(written("0:29"));
    assert_null(archive_at(&archive, 1));
}

TEST(a_fallen_flag_loses_and_stays_counted_after_an_undo)
{
    open_dialog();
    set_row("Clock", "1 min");
    choose("Start");
    play("e4");
    pass(52000);
    assert_heard("Less than ten seconds left.");
    pass(9000);
    assert_non_null(written("on time"));
    assert_non_null(written("0:00.0"));
    assert_heard("0-1: a win on time");
    press(KEY_F(2));
    pass(1000);
    assert_non_null(written("0:59"));
    play("d3");
    assert_int_equal(rating()->rating, 400);
    assert_int_equal(archive_finished(&archive, GAME_SARGON)->facts.ending, ENDING_TIME);
}

TEST(a_flag_only_draws_for_a_side_that_could_never_mate)
{
    static const struct {
        const char *men, *verdict;
    } cases[] = {{"k7/8/8/8/8/8/8/K6Q", "Draw"},        {"kn6/8/8/8/8/8/8/K6Q", "Draw"},
                 {"kn6/8/8/8/8/8/7P/K7", "Black wins"}, {"kb6/8/8/8/8/8/8/K6R", "Draw"},
                 {"kb6/8/8/8/8/8/8/K6N", "Black wins"}, {"k7/7p/8/8/8/8/8/K5R1", "Black wins"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char pgn[200];
        snprintf(pgn, sizeof pgn,
                 "[ZedcadeFormat \"2\"][ZedcadePlayers \"2\"][ZedcadeClock \"1+0\"][FEN \"%s b - - "
                 "0 1\"] *",
                 cases[i].men);
        use_host(WINDOW, 1160, 780);
        start_today_record(LAUNCH_RECORD, pgn);
        type("a8-a7");
        pass(61000);
        assert_non_null(written(cases[i].verdict));
    }
}

TEST(a_slow_level_moves_in_time)
{
    open_dialog();
    set_row("Opponent", "1978");
    set_row("Level", "20 (very slow)");
    set_row("Clock", "1 min");
    choose("Start");
    play("e4");
    type("g1-f3");
    seen.clock_step = 5;
    while (record_of(stored_unfinished(GAME_SARGON))->played < 4)
        pass(100);
    assert_in_range(record_of(stored_unfinished(GAME_SARGON))->clocks[3], 56000, 59000);
}

TEST(the_computer_judges_a_draw_offer)
{
    use_host(WINDOW, 1160, 780);
    start_today_record(LAUNCH_RECORD, "1. e4 e5 *");
    click_at(place_of("Resign"));
    choose("Offer a draw");
    assert_string_equal(seen.frame->status, "SARGON declines: there is plenty of play left.");
    start_today_record(LAUNCH_RECORD, "1. e4 e5 2. Nf3 Qh4 3. Nxh4 Nf6 *");
    press(KEY_TAB);
    choose("Offer a draw");
    assert_non_null(written("by agreement"));
    assert_int_equal(archive_finished(&archive, GAME_SARGON)->facts.result, RESULT_DRAW);
}

TEST(two_people_play_offer_draws_and_change_colours_for_a_rematch)
{
    begin_for_two("None");
    assert_string_equal(seen.frame->status, "Zoë to move.");
    press(KEY_F(12));
    assert_string_equal(seen.frame->status, "The Original has no chess for two.");
    play("f3");
    drag(AT("e7"), AT("e5"));
    assert_heard("Black plays e5");
    for (int time = 0; time < 2; time++) {
        press(KEY_TAB);
        choose("Offer a draw");
        assert_heard("Zoë offers a draw.");
        choose("Decline");
    }
    play("g4");
    play("Qh4");
    assert_non_null(written("Black wins"));
    const Summary *game = archive_finished(&archive, GAME_SARGON);
    assert_true(game->facts.result == RESULT_SECOND_WINS && game->facts.score == SCORE_NONE);
    choose("Rematch");
    play("d4");
    assert_contains(stored_unfinished(GAME_SARGON), "[Black \"Zoë\"]");
    press(KEY_TAB);
    choose("Offer a draw");
    choose("Accept");
    assert_non_null(written("by agreement"));
}

TEST(a_game_that_the_original_cannot_play_opens_in_today)
{
    begin_for_two("5 min");
    play("e4");
    press(KEY_F(10));
    click_at(place_of("Original"));
    assert_int_equal(seen.frame->screen.kind, SCREEN_TODAY);
    assert_string_equal(NAME("e4"), "e4, white pawn");
}

TEST(a_replay_shows_the_clocks_that_a_game_came_with)
{
    use_host(WINDOW, 1160, 780);
    start_today_record(
        LAUNCH_REPLAY,
        "1. e4 {[%eval 0.2] [%clk 1:30:00]} e5 {[%clk\n1:29:58]} 2. Nf3 {[%clk 0:00:07.25]} 1-0");
    press('>');
    assert_non_null(written("1:29:58"));
    assert_non_null(written("0:07.2"));
}

TEST(a_position_taken_to_the_editor_is_help_too)
{
    open_dialog();
    choose("Start");
    play("e4");
    assert_null(written("not rated"));
    click_at(place_of("Menu"));
    choose("Set up from here");
    assert_false(archive_unfinished(&archive, GAME_SARGON, 0)->facts.rated);
}

TEST(the_one_of_two_who_would_resign_is_named)
{
    begin_for_two("None");
    click_at(place_of("Resign"));
    assert_contains(seen.frame->panel.text, "Zoë is to move");
}

TEST(two_people_are_not_asked_to_hurry_sargon)
{
    open_dialog();
    set_row("Opponent", "1978");
    for (int level = 0; level < 8; level++)
        choose("Level");
    assert_true(atoi(offered("Level")->value) > 6);
    set_row("Opponent", "Friend");
    choose("Start");
    press(KEY_F(12));
    assert_null(offered("Move now"));
}

TEST(a_removed_game_stays_removed_when_it_is_studied)
{
    open_dialog();
    set_row("Opponent", "Rated");
    choose("Start");
    play("e2-e4");
    const GameId id = archive_at(&archive, 0)->summary.facts.id;
    quit();
    start_launcher();
    archive_set_removed(&archive, id, true);
    choose("My games");
    while (strcmp(offered("Result")->value, "removed") != 0)
        choose("Result");
    give((Input){.kind = INPUT_CHOICE, .code = seen.frame->panel.choices.items[0].action});
    choose("Analyse");
    const GameFacts *facts = &archive_find(&archive, id)->summary.facts;
    assert_true(facts->removed && !facts->rated);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(a_newcomer_meets_the_weakest_opponent_and_another_choice_is_remembered),
        PLAYED(a_rated_opponent_plays_the_moves_of_the_search_service),
        PLAYED(the_rating_follows_games_without_help_and_is_shown),
        PLAYED(games_are_rated_in_the_order_in_which_they_ended),
        PLAYED(the_suggestion_moves_on_only_for_someone_who_took_it),
        PLAYED(the_opening_is_named_on_the_screen_and_in_the_pgn),
        PLAYED(a_game_against_the_1978_opponent_begins_from_any_opening_and_so_does_its_rematch),
        PLAYED(clocks_start_after_the_first_move_gain_their_increment_and_are_stored),
        PLAYED(a_clock_stands_still_whenever_the_game_does_and_loses_nothing_by_a_reload),
        PLAYED(a_fallen_flag_loses_and_stays_counted_after_an_undo),
        PLAYED(a_flag_only_draws_for_a_side_that_could_never_mate),
        PLAYED(a_slow_level_moves_in_time),
        PLAYED(the_computer_judges_a_draw_offer),
        PLAYED(two_people_play_offer_draws_and_change_colours_for_a_rematch),
        PLAYED(a_game_that_the_original_cannot_play_opens_in_today),
        PLAYED(a_replay_shows_the_clocks_that_a_game_came_with),
        PLAYED(a_position_taken_to_the_editor_is_help_too),
        PLAYED(the_one_of_two_who_would_resign_is_named),
        PLAYED(two_people_are_not_asked_to_hurry_sargon),
        PLAYED(a_removed_game_stays_removed_when_it_is_studied),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
