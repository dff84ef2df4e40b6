// Studying chess: the review and its retries, the analysis board, and Why.
#include <stdio.h>
#include <string.h>

#include "games/sargon/reader.h"
#include "shell/hands.h"

static void open_in(LaunchKind kind, const char *pgn)
{
    use_host(WINDOW, 1160, 780);
    start_today_record(kind, pgn);
    seen.clock_step = 20; // or every search would end before the next key
}

// The player, as White, leaves a queen to be taken and resigns.
static void lose_a_queen(void)
{
    open_in(LAUNCH_RECORD, "[ZedcadeFormat \"2\"] 1. e4 e5 2. Qh5 Nf6 *");
    type("a2-a3");
    settle();
    press(KEY_CONTROL_R);
}

static const char *stored_study(void)
{
    static Record record;
    assert_true(archive_load(&archive, archive_at(&archive, 0)->summary.facts.id, &record));
    return record.study;
}

static const HitArea *area_beginning(const char *words)
{
    const Drawing *drawing = seen.frame->drawing;
    for (const HitArea *area = drawing->areas; area < drawing->areas + drawing->area_count; area++)
        if (area->name && strncmp(area->name, words, strlen(words)) == 0)
            return area;
    return NULL;
}

TEST(a_review_is_one_click_from_the_result_and_tells_each_error)
{
    lose_a_queen();
    click_at(place_of("Review"));
    settle();
    assert_heard("You: accuracy ");
    click_at(place_of("Errors"));
    while (!area_beginning("3. a3??: A blunder"))
        click_at(place_of("Errors"));
    assert_contains(area_beginning("3. a3??: A blunder")->name, "Nxh5");
    assert_non_null(area_named("3. a3??"));
    click_at(bounds_centre(area_beginning("Better: 3. Qxe5+")->bounds));
    assert_string_equal(NAME("e5"), "e5, white queen");
    click_at(place_of("Game"));
    assert_string_equal(NAME("h5"), "h5, white queen");
    press(KEY_ESCAPE);
    assert_non_null(offered("Rematch"));
}

TEST(a_review_fills_in_while_the_board_stays_alive_and_goes_on_where_it_was_left)
{
    open_in(LAUNCH_REPLAY,
            "1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 1-0");
    seen.clock_step = 3;
    press(KEY_CONTROL('E'));
    while (!written("Reviewing: 2") && !written("Reviewing: 3"))
        pass(20);
    press(KEY_RIGHT);
    assert_string_equal(NAME("e4"), "e4, white pawn");
    press(KEY_ESCAPE);
    assert_contains(stored_study(), "e7e5:");
    assert_null(strstr(stored_study(), "d8e7:"));
    press(KEY_CONTROL('E'));
    assert_null(written("Reviewing: 0"));
    seen.clock_step = 0;
    settle();
    assert_contains(stored_study(), "d8e7:");
    assert_null(archive_at(&archive, 1));
}

TEST(a_review_is_stored_with_its_game_and_opens_from_my_games)
{
    static char before[RECORD_STUDY_SIZE];
    lose_a_queen();
    const GameFacts facts = archive_at(&archive, 0)->summary.facts;
    choose("Review");
    settle();
    snprintf(before, sizeof before, "%s", stored_study());
    assert_contains(before, "a2a3:");
    assert_int_equal(archive_at(&archive, 0)->summary.facts.saved, facts.saved);

    start_launcher();
    press(KEY_RIGHT);
    choose("My games");
    press(KEY_ENTER);
    seen.clock_step = 1000; // so that any search would show
    choose("Review");
    assert_null(written("Reviewing"));
    assert_non_null(area_beginning("SARGON: accuracy"));
    assert_string_equal(stored_study(), before);
    press(KEY_ESCAPE);
    assert_int_equal(seen.frame->game, NO_GAME);
}

TEST(a_game_that_goes_another_way_stays_one_game_and_keeps_what_is_still_true)
{
    lose_a_queen();
    choose("Review");
    settle();
    press(KEY_ESCAPE);
    press(KEY_F(2));
    press(KEY_F(2));
    type("Qxe5\r");
    settle();
    press(KEY_CONTROL_R);
    choose("Review");
    settle();
    assert_null(archive_at(&archive, 1));
    assert_contains(stored_study(), "h5e5:");
    assert_null(strstr(stored_study(), "a2a3:"));
}

TEST(the_graph_leads_to_any_move)
{
    lose_a_queen();
    choose("Review");
    settle();
    const Bounds graph =
        drawing_area_at(seen.frame->drawing, place_of_kind(HIT_SLIDER), HIT_SLIDER, HIT_SLIDER)
            ->bounds;
    hold_at((Vector){graph.x + graph.width / 2, graph.y + 5});
    assert_string_equal(NAME("h5"), "h5, white queen");
    assert_string_equal(NAME("f6"), "f6, empty");
    point_at((Vector){graph.x + graph.width + 30, graph.y - 30});
    assert_string_equal(NAME("h5"), "h5, black knight");
}

TEST(retry_judges_each_try_and_gives_nothing_away)
{
    lose_a_queen();
    choose("Review");
    settle();
    click_at(place_of("3. a3??"));
    seen.heard[0] = '\0';
    click_at(place_of("Retry"));
    assert_string_equal(NAME("a3"), "a3, empty");
    drag(AT("h2"), AT("h3"));
    settle();
    assert_null(strstr(seen.heard, "Qxe5"));
    assert_heard("3. h3??: Not yet.");
    click_at(place_of("Retry"));
    assert_string_equal(NAME("h3"), "h3, empty");
    type("Qxe5\r");
    settle();
    assert_heard("Yes, that is the best move.");
    assert_null(strchr(stored_study(), '@'));
    press(KEY_LEFT);
    press(KEY_LEFT);
    press('>');
    assert_string_equal(NAME("h5"), "h5, black knight");
}

TEST(a_reload_in_a_retry_still_hides_the_answer)
{
    lose_a_queen();
    choose("Review");
    settle();
    while (!area_beginning("3. a3??: A blunder"))
        click_at(place_of("Errors"));
    click_at(place_of("Retry"));
    type("h2-h3");
    settle();
    reload();
    settle();
    assert_string_equal(NAME("a2"), "a2, white pawn");
    assert_null(area_beginning("Better"));
    type("h5-e5");
    settle();
    assert_heard("3. Qxe5+: Yes");
}

TEST(either_side_moves_on_the_analysis_board_and_every_variation_is_kept)
{
    open_in(LAUNCH_REPLAY, "1. e4 e5 (1... c5 2. Nf3 (2. c3) d6) 2. Nf3 1-0");
    press(KEY_RIGHT);
    press(KEY_CONTROL('A'));
    assert_non_null(area_named("Variation: 1... c5 2. Nf3 d6."));
    drag(AT("e7"), AT("e6"));
    type("d4\rd5\r");
    press(KEY_LEFT);
    type("c5\r");
    reload();
    assert_string_equal(NAME("c5"), "c5, black pawn");
    press(KEY_CONTROL('C'));
    assert_contains(seen.clipboard,
                    "1. e4 e5 (1... c5 2. Nf3 (2. c3) 2... d6) (1... e6 2. d4 d5 (2... c5))");
    press(KEY_TAB);
    choose("Remove this variation");
    assert_non_null(area_named("Variation: 1... e6 2. d4 d5."));
    assert_null(strstr(stored_study(), "d2d4,c7c5"));
    assert_int_equal(archive_at(&archive, 0)->summary.moves, 3);
}

TEST(the_three_best_lines_are_for_white_and_lead_on)
{
    open_in(LAUNCH_REPLAY, "1. f3 e5 2. g4 *");
    press('>');
    press(KEY_CONTROL('A'));
    settle();
    assert_heard("#-1: 2... Qh4#.");
    int lines = 0;
    for (int i = 0; i < seen.frame->drawing->area_count; i++)
        lines += seen.frame->drawing->areas[i].name &&
                 strstr(seen.frame->drawing->areas[i].name, ": 2... ");
    assert_int_equal(lines, 3);
    const int waits = seen.waits;
    pass(60000);
    assert_in_range(seen.waits - waits, 0, 2);
    click_at(place_of("#-1: 2... Qh4#."));
    settle();
    assert_non_null(written("Checkmate."));
}

TEST(any_position_can_be_analysed_kept_and_played_on_from)
{
    use_host(WINDOW, 1160, 780);
    start_today(GAME_SARGON);
    choose("Set up");
    give_text(INPUT_PASTE, "8/P6k/8/8/8/8/8/K7 w - - 0 1");
    press(KEY_CONTROL('A'));
    assert_true(offered("Review")->disabled);
    assert_null(archive_at(&archive, 0));
    drag(AT("a7"), AT("a8"));
    click_at(place_of("Rook"));
    assert_string_equal(archive_at(&archive, 0)->summary.title, "Analysis");
    assert_string_equal(stored_study(), "@0:a7a8r");
    click_at(place_of("Play on"));
    set_row("Opponent", "Friend");
    set_row("Opponent", "Rated");
    set_row("Rating", "1800");
    choose("Start");
    type("h7-g6");
    settle();
    assert_contains(stored_unfinished(GAME_SARGON), "[White \"SARGON, rated 1800\"]");
    assert_contains(stored_unfinished(GAME_SARGON), "1. a8=R Kg6 2.");
}

TEST(a_study_has_a_limit_and_says_so)
{
    open_in(LAUNCH_REPLAY, "1. e4 *");
    press(KEY_CONTROL('A'));
    for (int line = 0; line < 100; line++) {
        char moves[32];
        const int first = line % 16, second = line / 16;
        snprintf(moves, sizeof moves, "<%c%d\r%c6\r", 'a' + first / 2, 3 + first % 2, 'a' + second);
        type(moves);
        pass(100);
    }
    assert_contains(seen.heard, "There is no room for more here.");
}

TEST(why_explains_the_move_that_the_1978_opponent_has_just_played)
{
    for (int level = 1; level <= 5; level++) {
        char pgn[200], words[64];
        snprintf(pgn, sizeof pgn,
                 "[ZedcadeFormat \"2\"][ZedcadeLevel \"%d\"] 1. e4 e5 2. Nf3 Nc6 3. Bb5 Nf6 4. Nc3 "
                 "Bb4 *",
                 level);
        open_in(LAUNCH_RECORD, pgn);
        seen.heard[0] = '\0';
        type("d2-d3");
        settle();
        const char *played = strstr(seen.heard, "SARGON plays ") + strlen("SARGON plays ");
        snprintf(words, sizeof words, "SARGON of 1978 chooses %.*s.", (int)strcspn(played, ":"),
                 played);
        click_at(place_of("Why"));
        settle();
        assert_contains(seen.heard, words);
        assert_heard("White's knight c3 is pinned against the king e1 by the bishop b4.");
        press(KEY_RIGHT);
        settle();
        assert_heard("SARGON of 1978 chooses ");
        press(KEY_ESCAPE);
        assert_false(offered("Hint")->disabled);
    }
}

TEST(the_original_is_left_for_a_study_and_comes_back)
{
    use_host(WINDOW, 1160, 780);
    start_record(LAUNCH_RECORD, "1. e4 e5 *");
    press(KEY_CONTROL_R);
    press(KEY_TAB);
    choose("Review");
    press(KEY_F(12));
    assert_int_equal(seen.frame->screen.kind, SCREEN_TODAY);
    settle();
    press(KEY_ESCAPE);
    assert_int_equal(seen.frame->screen.kind, SCREEN_JUPITER);
    assert_non_null(offered("New game"));
}

static void analyse_own(const char *moves)
{
    press(KEY_CONTROL('A'));
    type(moves);
    press(KEY_ESCAPE);
}

TEST(a_variation_waits_while_the_moves_before_it_are_undone)
{
    open_in(LAUNCH_RECORD, "[ZedcadeFormat \"2\"][ZedcadePlayers \"2\"] 1. e4 *");
    type("e7-e5");
    settle();
    analyse_own("Nf3\rNc6\r");
    press(KEY_F(2));
    type("c7-c5");
    settle();
    press(KEY_CONTROL('A'));
    assert_null(area_beginning("Variation: 2. Nf3"));
    type("c2-c3");
    press(KEY_ESCAPE);
    press(KEY_F(2));
    type("e7-e5");
    settle();
    press(KEY_CONTROL('A'));
    assert_non_null(area_beginning("Variation: 2. Nf3 Nc6"));
    assert_null(area_beginning("Variation: 2. c3"));
    assert_contains(stored_study(), "@2:c2c3#");
}

TEST(variations_from_another_copy_are_kept_and_a_removed_one_stays_away)
{
    static Record other;
    open_in(LAUNCH_REPLAY, "1. e4 e5 *");
    press(KEY_CONTROL('A'));
    type("<<a2-a3");
    assert_true(archive_load(&archive, archive_at(&archive, 0)->summary.facts.id, &other));
    record_merge_study(&other, "@0:d2d4,d7d5");
    archive_keep_study(&archive, &other);
    type("<h2-h3");
    assert_string_equal(stored_study(), "@0:a2a3 @0:h2h3 @0:d2d4,d7d5");
    press(KEY_ESCAPE);

    record_set_study(&other, "@0:c2c4 @0:a2a3");
    archive_add(&archive, &other);
    assert_string_equal(stored_study(), "@0:a2a3 @0:h2h3 @0:d2d4,d7d5 @0:c2c4");
    press(KEY_CONTROL('A'));
    type("<<h2-h3");
    click_at(place_of("Menu"));
    choose("Remove this variation");
    assert_string_equal(stored_study(), "@0:a2a3 @0:d2d4,d7d5 @0:c2c4");
}

static const char *saved_on_one_line(void)
{
    click_at(place_of("Menu"));
    choose("Save the game as a file");
    for (char *end; (end = strchr(seen.file_text, '\n'));)
        *end = ' ';
    return seen.file_text;
}

TEST(a_file_saved_from_a_study_shows_it_all_to_other_programs)
{
    open_in(LAUNCH_REPLAY, "[Event \"Club\"] 1. f3 {Why?} (1. c4 {Better} c5) e5 2. g4 Qh4# 0-1");
    press(KEY_CONTROL('E'));
    settle();
    type("d2-d4");
    const char *text = saved_on_one_line();
    assert_contains(text, "[Event \"Club\"]");
    assert_contains(text, "{Why?} (1. c4 {Better} 1... c5) (1. d4)");
    assert_contains(text, "2. g4 $4 {A blunder");
    assert_null(strstr(strstr(text, "c4") + 1, "1. c4"));
    assert_null(strstr(text, "Zedcade"));
    assert_int_equal(record_of(text)->played, 4);
}

TEST(a_game_that_is_entered_on_the_analysis_board_can_be_saved_and_reviewed)
{
    use_host(WINDOW, 1160, 780);
    start_today(GAME_SARGON);
    seen.clock_step = 20;
    choose("Analyse");
    type("f2-f3e7-e6");
    press(KEY_LEFT);
    type("e7-e5g2-g4d8-h4");
    assert_null(offered("Game"));
    assert_contains(saved_on_one_line(), "1. f3 e6 (1... e5 2. g4 Qh4#) *");
    choose("Review");
    settle();
    assert_non_null(area_beginning("2. g4??"));
    assert_contains(saved_on_one_line(), "(1... e6)");
    const Summary *first = &archive_at(&archive, 0)->summary,
                  *second = &archive_at(&archive, 1)->summary;
    assert_int_equal((first->facts.removed ? second : first)->moves, 4);
    assert_true(first->facts.removed != second->facts.removed);
}

TEST(a_position_that_is_pasted_in_a_study_is_studied)
{
    open_in(LAUNCH_REPLAY, "1. e4 *");
    press(KEY_CONTROL('A'));
    give_text(INPUT_PASTE, "8/P6k/8/8/8/8/8/K7 w - - 0 1");
    assert_string_equal(NAME("a7"), "a7, white pawn");
    assert_int_equal(offered("Analysis")->toggle, TOGGLE_ON);
}

TEST(play_on_offers_either_side_and_a_clock)
{
    open_in(LAUNCH_REPLAY, "1. e4 e5 2. Nf3 *");
    press(KEY_CONTROL('A'));
    type(">>>");
    click_at(place_of("Play on"));
    assert_string_equal(offered("You play")->value, "Black");
    set_row("You play", "White");
    set_row("Clock", "5 min");
    choose("Start");
    settle();
    assert_contains(stored_unfinished(GAME_SARGON), "[White \"Player\"]");
    assert_contains(stored_unfinished(GAME_SARGON), "1. e4 e5 2. Nf3 ");
    assert_int_equal(archive_unfinished(&archive, GAME_SARGON, 0)->moves, 4);
    assert_non_null(written("5:00"));
}

TEST(there_is_no_review_of_the_dialog)
{
    lose_a_queen();
    choose("New game");
    press(KEY_CONTROL('E'));
    assert_non_null(offered("Start"));
}

TEST(a_position_with_notes_of_its_own_outlasts_a_review)
{
    open_in(LAUNCH_REPLAY,
            "[Event \"Lucena\"] [FEN \"1K1k4/1P6/8/8/8/8/r7/2R5 w - - 0 1\"] {Build a bridge.} *");
    press(KEY_CONTROL('A'));
    type("c1-d1");
    choose("Review");
    settle();
    for (int place = 0; place < 2; place++)
        assert_false(archive_at(&archive, place)->summary.facts.removed);
}

TEST(the_last_variation_that_a_game_came_with_stays_removed)
{
    open_in(LAUNCH_REPLAY, "1. e4 e5 (1... c5 2. Nf3) 2. Nf3 1-0");
    press(KEY_RIGHT);
    press(KEY_CONTROL('A'));
    assert_non_null(area_beginning("Variation: 1... c5"));
    type("c7-c5");
    click_at(place_of("Menu"));
    choose("Remove this variation");
    press(KEY_ESCAPE);
    press(KEY_CONTROL('A'));
    assert_string_equal(NAME("e7"), "e7, black pawn");
    assert_string_equal(NAME("e4"), "e4, white pawn");
    assert_null(area_beginning("Variation: 1... c5"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(a_review_is_one_click_from_the_result_and_tells_each_error),
        PLAYED(a_review_fills_in_while_the_board_stays_alive_and_goes_on_where_it_was_left),
        PLAYED(a_review_is_stored_with_its_game_and_opens_from_my_games),
        PLAYED(a_game_that_goes_another_way_stays_one_game_and_keeps_what_is_still_true),
        PLAYED(the_graph_leads_to_any_move),
        PLAYED(retry_judges_each_try_and_gives_nothing_away),
        PLAYED(a_reload_in_a_retry_still_hides_the_answer),
        PLAYED(either_side_moves_on_the_analysis_board_and_every_variation_is_kept),
        PLAYED(the_three_best_lines_are_for_white_and_lead_on),
        PLAYED(any_position_can_be_analysed_kept_and_played_on_from),
        PLAYED(a_study_has_a_limit_and_says_so),
        PLAYED(why_explains_the_move_that_the_1978_opponent_has_just_played),
        PLAYED(the_original_is_left_for_a_study_and_comes_back),
        PLAYED(a_variation_waits_while_the_moves_before_it_are_undone),
        PLAYED(variations_from_another_copy_are_kept_and_a_removed_one_stays_away),
        PLAYED(a_file_saved_from_a_study_shows_it_all_to_other_programs),
        PLAYED(a_game_that_is_entered_on_the_analysis_board_can_be_saved_and_reviewed),
        PLAYED(a_position_that_is_pasted_in_a_study_is_studied),
        PLAYED(play_on_offers_either_side_and_a_clock),
        PLAYED(there_is_no_review_of_the_dialog),
        PLAYED(a_position_with_notes_of_its_own_outlasts_a_review),
        PLAYED(the_last_variation_that_a_game_came_with_stays_removed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
