// Studying the two solved games: Why, the values of cells, and the review with its retries.
#include <string.h>

#include "shell/hands.h"
#include "shell/session/action_row.h"

#define TICTACTOE(rest) "zedcade record 2\ngame tictactoe\n" rest "\nend\n"
#define CUBE(rest)      "zedcade record 2\ngame cube\n" rest "\nend\n"

// After these, B4 alone wins, by one line.
#define TWENTY_MOVES "C3 A3 C1 C9 C7 B5 B6 A7 A9 A5 C4 B8 A1 B1 C5 C6 C2 B9 B2 B7"

// Two points, each lost by one move: 4 for 7, and then 8 for a corner.
#define LOST_MATCH TICTACTOE("points 2\nmoves 1 5 2 3 4 7  2 5 8 1 3 9")

static void open_in(LaunchKind kind, const char *text)
{
    use_host(WINDOW, 1160, 780);
    start_today_record(kind, text);
}

static void study(char key)
{
    press(KEY_CONTROL(key));
    settle();
}

static bool is_inside(Vector place, Bounds bounds)
{
    return place.x > bounds.x && place.x < bounds.x + bounds.width && place.y > bounds.y &&
           place.y < bounds.y + bounds.height;
}

// In a terminal, what is written on the row under a cell of the cube.
static const char *note_under(int cell)
{
    const Drawing *drawing = seen.frame->drawing;
    Vector place = place_of_cell(cell);
    place.y += 1;
    place.x -= 0.25;
    for (int i = 0; i < drawing->shape_count; i++)
        if (drawing->shapes[i].kind == SHAPE_TEXT && is_inside(place, drawing->shapes[i].bounds))
            return drawing->shapes[i].text;
    return "";
}

// The cells that have a frame of this colour, a bit each.
static uint32_t framed(Rgba colour)
{
    const Drawing *drawing = seen.frame->drawing;
    uint32_t cells = 0;
    for (const Shape *shape = drawing->shapes; shape < drawing->shapes + drawing->shape_count;
         shape++)
        for (int cell = 0; cell < seen.frame->cells.count; cell++)
            if (shape->kind == SHAPE_BOX && shape->paint.stroke == colour &&
                vector_distance(bounds_centre(shape->bounds), place_of_cell(cell)) < 1)
                cells |= 1U << cell;
    return cells;
}

#define THEME (seen.frame->drawing->theme)

TEST(why_names_the_cubes_stage_draws_its_line_and_leaves_the_game_as_it_was)
{
    open_in(LAUNCH_RECORD, CUBE("level 3\nmoves A1 B5"));
    take(9);
    click_at(place_of("Why"));
    settle();
    assert_heard("It played C1. Block. A1 B1 C1 is the first line");
    assert_int_equal(framed(THEME->strong), 1 << 0 | 1 << 9 | 1 << 18);
    press('[');
    settle();
    assert_heard("It would play C1. Block.");
    press('[');
    settle();
    assert_heard("It played B5. Take the centre.");
    press(KEY_ESCAPE);
    assert_string_equal(seen.frame->status, "Spectrum played C1. Your move.");
    assert_int_equal(record_of(stored_unfinished(GAME_CUBE))->played, 4);
}

TEST(why_follows_the_games_order_and_answers_a_move_that_is_tried)
{
    open_in(LAUNCH_RECORD, CUBE("order reversed\nmoves A1 B5"));
    study('W');
    take(1);
    assert_heard("It would play B4. Build. B4 B5 B6 is the first line");
}

TEST(why_names_tictactoes_rule_and_stops_the_timer)
{
    open_in(LAUNCH_RECORD, TICTACTOE("moves 1 5"));
    take(8);
    study('W');
    assert_heard("It played 4. Rule 5: head off a fork.");
    assert_int_equal(framed(THEME->strong), 1 << 0 | 1 << 8);
    pass(60000);
    press(KEY_ESCAPE);
    pass(1000);
    assert_int_equal(record_of(stored_unfinished(GAME_TICTACTOE))->played, 4);
}

TEST(why_opens_from_the_original_and_goes_back_to_it)
{
    open_in(LAUNCH_RECORD, TICTACTOE("moves 1 5 2 3"));
    press(KEY_F(12));
    study('W');
    assert_heard("It played 3. Rule 4: block.");
    press(KEY_ESCAPE);
    assert_int_equal(seen.frame->screen.kind, SCREEN_SPECTRUM);
}

TEST(analysis_gives_each_free_cell_its_value_for_whoever_is_to_move)
{
    open_in(LAUNCH_RECORD, TICTACTOE("moves 1 5 2 3"));
    study('A');
    assert_heard("With perfect play, for you: A draw after 7. A loss after 4, 6, 8, 9.");
    assert_true(vector_distance(bounds_centre(written("draw")->bounds), place_of_cell(6)) < 30);
    take(3);
    assert_heard("for the computer: A win after 7.");
    choose("Game");
    assert_contains(name_of_cell(3), "empty");
    take(8);
    reload();
    assert_contains(name_of_cell(8), "empty");
    assert_non_null(written("A draw after 7"));
}

TEST(a_terminal_has_the_cubes_values_under_their_cells)
{
    open_in(LAUNCH_RECORD, CUBE("moves " TWENTY_MOVES));
    use_host(TERMINAL, 80, 21);
    study('A');
    assert_string_equal(note_under(12), "+1");
    assert_string_equal(note_under(1), "0");
    assert_string_equal(note_under(0), "");
}

TEST(the_board_stays_alive_during_a_long_search_and_shows_no_stale_values)
{
    open_in(LAUNCH_RECORD, CUBE("moves " TWENTY_MOVES));
    study('A');
    assert_non_null(written("A win by 1 line after B4"));
    assert_null(written("solved so far"));
    seen.clock_step = 20;
    press('<');
    pass(100);
    press(']');
    pass(100);
    assert_contains(name_of_cell(2), "empty");
    assert_null(written("A win by 1 line after B4"));
    assert_non_null(written("cells are solved so far."));
    press(KEY_ESCAPE);
    pass(100);
    assert_false(seen.frame->thinking);
    assert_non_null(offered("Hint"));
}

TEST(the_few_cells_that_take_long_do_not_hold_up_the_others)
{
    open_in(LAUNCH_RECORD, CUBE("players 2\nmoves A2"));
    seen.clock_step = 20;
    press(KEY_CONTROL('A'));
    while (!written("18 of 26 cells are solved so far.") && !written(" A8,"))
        pass(20);
    assert_null(written(" A8,"));
}

TEST(a_review_marks_each_error_of_a_match_with_the_better_cell)
{
    open_in(LAUNCH_REPLAY, LOST_MATCH);
    study('E');
    assert_heard("2 moves gave something away.");
    choose("Errors");
    settle();
    assert_heard("3. 4??: With perfect play, you had a draw. This makes it a loss. Better: 7.");
    assert_int_equal(framed(THEME->alert), 1 << 3);
    assert_int_equal(framed(THEME->good), 1 << 6);
}

TEST(retry_goes_through_your_errors_until_each_is_put_right)
{
    open_in(LAUNCH_REPLAY, LOST_MATCH);
    study('E');
    choose("Retry");
    settle();
    assert_heard("Find a better move than 3. 4??");
    assert_int_equal(framed(THEME->good), 0);
    take(8);
    assert_heard("Not yet.");
    choose("Retry");
    reload();
    settle();
    take(6);
    assert_heard("Retry goes to the next error.");
    choose("Retry");
    settle();
    assert_heard("Find a better move than 5. 8??");
    take(0);
    assert_heard("Done: every error is put right.");
    assert_true(offered("Retry")->disabled);
}

TEST(a_turn_that_was_lost_can_be_an_error)
{
    open_in(LAUNCH_REPLAY, TICTACTOE("points 1\nmoves 1 5 2 3 pass 7"));
    study('E');
    choose("Retry");
    settle();
    assert_heard("Find a better move than 3. pass??");
    take(6);
    assert_heard("Yes.");
}

TEST(a_review_of_the_cube_tells_a_lost_line_from_a_lost_game)
{
    open_in(LAUNCH_REPLAY, CUBE("level 1\nmoves A2 B5 A4 B3 B1 C4"));
    study('E');
    assert_heard("2 moves gave something away. 3. B1??: yours. 3... C4?: the computer's.");
    choose("Errors");
    choose("Errors");
    assert_heard("the computer had a win by 2 lines. This makes it a win by 1 line.");
    choose("Retry");
    assert_heard("Find a better move than 3. B1??");
}

TEST(a_review_names_each_of_two_players_and_a_second_game_has_its_own)
{
    open_in(LAUNCH_RECORD, CUBE("players 2\nmoves " TWENTY_MOVES " A2 B4 A4 A6 A8 B3"));
    take(25);
    choose("Review");
    settle();
    assert_heard("11. A2??: Player 1.");
    choose("Errors");
    settle();
    assert_heard("Player 2 had a draw. This makes it a loss by 1 line. Better: B5.");
    press(KEY_ESCAPE);
    choose("Rematch");
    take(12);
    press(KEY_CONTROL_R);
    choose("Review");
    settle();
    assert_heard("No move gave anything away.");
    assert_null(written("A2??"));
}

TEST(a_host_with_only_the_original_is_led_into_no_study)
{
    seen.surface = (Surface){0};
    start_record(LAUNCH_RECORD, CUBE("moves " TWENTY_MOVES));
    give((Input){.kind = INPUT_CHOICE, .code = ACTION_STUDY});
    const int frames = seen.frames;
    seen.features |= HOST_CELLS;
    give((Input){.kind = INPUT_RESIZE});
    assert_true(seen.frames > frames);
    assert_int_equal(seen.frame->screen.kind, SCREEN_CELLS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(why_names_the_cubes_stage_draws_its_line_and_leaves_the_game_as_it_was),
        PLAYED(why_follows_the_games_order_and_answers_a_move_that_is_tried),
        PLAYED(why_names_tictactoes_rule_and_stops_the_timer),
        PLAYED(why_opens_from_the_original_and_goes_back_to_it),
        PLAYED(analysis_gives_each_free_cell_its_value_for_whoever_is_to_move),
        PLAYED(a_terminal_has_the_cubes_values_under_their_cells),
        PLAYED(the_board_stays_alive_during_a_long_search_and_shows_no_stale_values),
        PLAYED(the_few_cells_that_take_long_do_not_hold_up_the_others),
        PLAYED(a_review_marks_each_error_of_a_match_with_the_better_cell),
        PLAYED(retry_goes_through_your_errors_until_each_is_put_right),
        PLAYED(a_turn_that_was_lost_can_be_an_error),
        PLAYED(a_review_of_the_cube_tells_a_lost_line_from_a_lost_game),
        PLAYED(a_review_names_each_of_two_players_and_a_second_game_has_its_own),
        PLAYED(a_host_with_only_the_original_is_led_into_no_study),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
