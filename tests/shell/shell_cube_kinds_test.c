// The cube's further kinds of game: for two, against another scan order, and puzzles.
#include <string.h>

#include "shell/games/cube/options.h"
#include "shell/hands.h"

#define OWN_ORDER "C7 C8 C9\nA1 B5 C9\n"

static void open_dialog(void)
{
    use_host(BROWSER, 1160, 780);
    start_today(GAME_CUBE);
}

static void reopen_dialog(void)
{
    press(KEY_TAB);
    choose("New game");
}

static bool is_empty(int cell)
{
    return strstr(name_of_cell(cell), "empty");
}

static const Record *unfinished(void)
{
    return record_of(stored_unfinished(GAME_CUBE));
}

static void begin_for_two(void)
{
    open_dialog();
    set_row("Game", "Friend");
    fill_in("Name of O", "Zoë");
    fill_in("Name of X", "Иван");
    choose("Start");
}

TEST(two_people_take_turns_by_name_and_the_other_begins_the_rematch)
{
    begin_for_two();
    assert_string_equal(seen.frame->status, "Zoë to move.");
    take(CUBE_CENTRE);
    assert_heard("Zoë plays B5.");
    assert_string_equal(seen.frame->status, "Иван to move.");
    reload();
    take(0);
    assert_string_equal(name_of_cell(0), "A1, X");
    press(KEY_F(2));
    assert_true(is_empty(0) && !is_empty(CUBE_CENTRE));
    for (int cell = 0; cell < CUBE_CELLS; cell++)
        if (is_empty(cell))
            take(cell);
    assert_heard("The cube is full. ");
    assert_string_equal(archive_finished(&archive, GAME_CUBE)->players[1], "Иван");
    assert_int_equal(archive_finished(&archive, GAME_CUBE)->facts.score, SCORE_NONE);
    choose("Rematch");
    assert_string_equal(seen.frame->status, "Иван to move.");
    take(0);
    assert_string_equal(name_of_cell(0), "A1, X");
}

TEST(a_game_for_two_has_no_original_and_no_why_and_the_mover_resigns)
{
    begin_for_two();
    take(0);
    press(KEY_F(12));
    assert_string_equal(seen.frame->status, "The Original has no game for two.");
    assert_null(offered("Why"));
    press(KEY_CONTROL_R);
    assert_non_null(written("Zoë wins"));
}

// O threatens A3 and C9. With X in the centre, the order alone says which is blocked.
static int cell_blocked(void)
{
    static const int cells[] = {0, 1, 24, 25};
    Record record = *unfinished();
    GameState state = {0};
    GAME_CUBE->rules->begin(&state, &record);
    CUBE_OF(&state)->cells[CUBE_CENTRE] = CUBE_X;
    for (int i = 0; i < 4; i++)
        CUBE_OF(&state)->cells[cells[i]] = CUBE_O;
    return GAME_CUBE->rules->choose(&state, NULL);
}

TEST(an_order_is_asked_only_of_levels_that_scan_and_goes_into_the_record)
{
    open_dialog();
    set_row("Level", "Easy");
    assert_null(offered("Scan order"));
    set_row("Level", "Perfect");
    assert_null(offered("Scan order"));
    set_row("Level", "Hard");
    set_row("Scan order", "Reversed");
    choose("Start");
    take(0);
    assert_non_null(written("Hard, reversed"));
    assert_contains(stored_unfinished(GAME_CUBE), "\norder reversed\n");
    assert_int_equal(cell_blocked(), 26);

    reopen_dialog();
    assert_string_equal(offered("Scan order")->value, "Reversed");
    set_row("Level", "Easy");
    choose("Start");
    take(0);
    assert_null(strstr(stored_unfinished(GAME_CUBE), "order"));
}

TEST(the_original_look_faces_the_same_order)
{
    for (int look = 0; look < 2; look++) {
        open_dialog();
        set_row("Scan order", "Reversed");
        choose("Start");
        take(0);
        if (look)
            press(KEY_F(12));
        assert_int_equal(seen.frame->screen.kind, look ? SCREEN_SPECTRUM : SCREEN_TODAY);
        type("a2");
        settle();
        settle();
        assert_contains(stored_unfinished(GAME_CUBE), "A1 B5 A2 B4");
    }
}

TEST(each_order_has_scores_of_its_own)
{
    open_dialog();
    set_row("Scan order", "Centre first");
    choose("Start");
    take(0);
    press(KEY_CONTROL_R);
    press(KEY_TAB);
    choose("Scores");
    assert_contains(seen.frame->panel.text, "2, centre-first");
}

TEST(the_dialog_reads_an_order_from_a_file_and_a_bad_one_costs_nothing)
{
    open_dialog();
    set_row("Level", "Hard");
    set_row("Scan order", "Your own");
    assert_contains(seen.frame->panel.text, "Until then it has the usual order.");
    give_text(INPUT_OPEN, OWN_ORDER);
    assert_contains(seen.frame->panel.text, "It has your last list.");
    give_text(INPUT_PASTE, "A1 A2 A3\nA1 A2 A4\n");
    assert_contains(seen.frame->panel.text, "line 2: A1 A2 A4 is no line of the cube");
    press(KEY_ESCAPE);
    choose("Start");
    take(0);
    assert_contains(stored_unfinished(GAME_CUBE), "\norder own\nown-order \"Wg");
    assert_int_equal(cell_blocked(), 26);
}

TEST(your_own_order_without_a_file_is_the_usual_one)
{
    open_dialog();
    set_row("Level", "Hard");
    set_row("Scan order", "Your own");
    choose("Start");
    take(0);
    assert_null(strstr(stored_unfinished(GAME_CUBE), "order"));
    assert_int_equal(cell_blocked(), 2);
}

static void assert_dialog_has_order_and_names(void)
{
    open_dialog();
    set_row("Game", "Friend");
    assert_string_equal(offered("Name of X")->value, "Иван");
    set_row("Game", "Spectrum");
    set_row("Level", "Hard");
    set_row("Scan order", "Your own");
    assert_contains(seen.frame->panel.text, "It has your last list.");
}

TEST(your_order_and_the_names_outlast_every_other_kind_of_game)
{
    begin_for_two();
    reopen_dialog();
    set_row("Game", "Spectrum");
    set_row("Scan order", "Your own");
    give_text(INPUT_OPEN, OWN_ORDER);
    set_row("Game", "Puzzle");
    choose("Start");
    press(KEY_CONTROL_R);
    choose("Next");
    assert_dialog_has_order_and_names();

    choose("Original");
    type(" 1y");
    settle();
    type("a1");
    settle();
    assert_int_equal(unfinished()->options.values[CUBE_LEVEL], 1);
    assert_dialog_has_order_and_names();

    set_row("Scan order", "Usual");
    choose("Start");
    reload();
    assert_dialog_has_order_and_names();

    start_record(LAUNCH_RECORD, "zedcade record 2\ngame cube\nlevel 1\nmoves\nend\n");
    assert_dialog_has_order_and_names();
}

static int answer(void)
{
    return unfinished()->options.values[CUBE_ANSWER] - 1;
}

static void take_wrong_cell(void)
{
    int cell = 0;
    while (!is_empty(cell) || cell == answer())
        cell++;
    take(cell);
}

static void begin_puzzle(const char *grade)
{
    open_dialog();
    set_row("Game", "Puzzle");
    set_row("Grade", grade);
    choose("Start");
}

static void solve_and_go_on(void)
{
    take(answer());
    choose("Next");
}

static void assert_streak(int streak, int best)
{
    assert_int_equal(archive_track_record(&archive, GAME_CUBE)->streak, streak);
    assert_int_equal(archive_track_record(&archive, GAME_CUBE)->best_streak, best);
}

TEST(each_grade_deals_its_marks_which_cannot_be_taken_back)
{
    static const char *const grades[] = {"Easy", "Medium", "Hard"};
    for (int grade = 0; grade < CUBE_PUZZLE_GRADES; grade++) {
        int marks = 0;
        begin_puzzle(grades[grade]);
        assert_string_equal(seen.frame->status, "Find the one move that keeps the win.");
        press(KEY_F(2));
        for (int cell = 0; cell < CUBE_CELLS; cell++)
            marks += !is_empty(cell);
        assert_int_equal(marks, 20 - 4 * grade);
        take(answer());
        assert_heard("Solved: no other move keeps the win.");
    }
    assert_streak(3, 3);
}

TEST(the_streak_grows_ends_at_a_miss_and_outlasts_the_session)
{
    begin_puzzle("Easy");
    const Record first = *unfinished();
    solve_and_go_on();
    assert_memory_not_equal(unfinished()->moves, first.moves, 20 * sizeof *first.moves);
    reload();
    take(answer());
    assert_non_null(written("Streak: 2. Best: 2."));
    reload();
    choose("Next");
    take_wrong_cell();
    assert_non_null(written("The win is gone"));
    assert_non_null(written("Streak: 0. Best: 2."));
    choose("Next");
    solve_and_go_on();
    open_dialog();
    assert_contains(seen.frame->panel.text, "Streak: 1. Best: 2.");
}

TEST(help_ends_a_streak_at_once_and_that_puzzle_begins_no_new_one)
{
    static const uint16_t helps[] = {KEY_F(4), KEY_CONTROL('A')};
    begin_puzzle("Easy");
    for (int i = 0; i < 2; i++) {
        solve_and_go_on();
        assert_streak(1, 1);
        press(helps[i]);
        settle();
        assert_streak(0, 1);
        if (i == 1)
            press(KEY_ESCAPE);
        reload();
        solve_and_go_on();
        assert_streak(0, 1);
    }
}

TEST(a_miss_or_a_resignation_cannot_be_undone_into_a_streak)
{
    begin_puzzle("Easy");
    for (int resigns = 0; resigns < 2; resigns++) {
        solve_and_go_on();
        const int cell = answer();
        if (resigns)
            press(KEY_CONTROL_R);
        else
            take_wrong_cell();
        press(KEY_F(2));
        take(cell);
        assert_non_null(written("Solved"));
        assert_streak(0, 1);
        choose("Next");
    }
}

TEST(why_threats_a_later_review_and_leaving_cost_no_streak)
{
    begin_puzzle("Easy");
    solve_and_go_on();
    assert_null(offered("Why"));
    press(KEY_CONTROL('W'));
    press(KEY_F(5));
    take(answer());
    choose("Review");
    settle();
    assert_heard("No move gave anything away.");
    press(KEY_ESCAPE);
    choose("Next");
    reopen_dialog();
    set_row("Grade", "Medium");
    choose("Start");
    take(answer());
    assert_streak(3, 3);
}

TEST(a_missed_puzzle_can_be_retried_and_played_on_against_level_4)
{
    begin_puzzle("Medium");
    const int cell = answer();
    take_wrong_cell();
    choose("Review");
    settle();
    assert_heard("1 move gave something away.");
    choose("Retry");
    take(cell);
    assert_heard("Done: every error is put right.");
    choose("Analysis");
    choose("Play on");
    set_row("Level", "Perfect");
    choose("Start");
    settle();
    assert_int_equal(unfinished()->played, 18);
    assert_int_equal(unfinished()->facts.score, SCORE_NONE);
    assert_false(cube_is_puzzle(&unfinished()->options));
    assert_non_null(written("Perfect"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(two_people_take_turns_by_name_and_the_other_begins_the_rematch),
        PLAYED(a_game_for_two_has_no_original_and_no_why_and_the_mover_resigns),
        PLAYED(an_order_is_asked_only_of_levels_that_scan_and_goes_into_the_record),
        PLAYED(the_original_look_faces_the_same_order),
        PLAYED(each_order_has_scores_of_its_own),
        PLAYED(the_dialog_reads_an_order_from_a_file_and_a_bad_one_costs_nothing),
        PLAYED(your_own_order_without_a_file_is_the_usual_one),
        PLAYED(your_order_and_the_names_outlast_every_other_kind_of_game),
        PLAYED(each_grade_deals_its_marks_which_cannot_be_taken_back),
        PLAYED(the_streak_grows_ends_at_a_miss_and_outlasts_the_session),
        PLAYED(help_ends_a_streak_at_once_and_that_puzzle_begins_no_new_one),
        PLAYED(a_miss_or_a_resignation_cannot_be_undone_into_a_streak),
        PLAYED(why_threats_a_later_review_and_leaving_cost_no_streak),
        PLAYED(a_missed_puzzle_can_be_retried_and_played_on_against_level_4),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
