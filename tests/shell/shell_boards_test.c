// Tic-tac-toe and the cube: pointing, the clock, sound, hints and lines.
#include "games/cube/layout.h"
#include "games/cube/view.h"
#include "games/tictactoe/layout.h"
#include "games/tictactoe/view.h"
#include "shell/player.h"

#define RECORD(game, rest) "zedcade record 1\ngame " game "\n" rest "\nend\n"

static const char timed_match[] = RECORD("tictactoe", "seconds 5\nmoves");

// Up to the last move of a game that the player wins by 7 to 3.
static const char nearly_full_cube[] =
    RECORD("cube", "level 3\nmoves B5 A5 C9 A1 A9 C1 A7 A8 C3 B8 C7 A3 C8 A2 B9 B7 B1 B6 C6 A4 C5 "
                   "C2 B2 B3 C4 A6");

static Area box(int number)
{
    return (Area){TICTACTOE_CELL_COLUMN(number - 1) - 1, TICTACTOE_CELL_ROW(number - 1) - 1, 4, 4};
}

static Area cell(const char *name)
{
    const int at = (name[0] - 'A') * 9 + name[1] - '1';
    return (Area){CUBE_CELL_COLUMN(at) - 1, CUBE_CELL_ROW(at), 3, 1};
}

TEST(a_match_for_two_is_set_up_and_won_by_pointer_alone)
{
    start_game(GAME_TICTACTOE);
    click((Area){0});
    click((Area){TICTACTOE_MENU_COLUMN, TICTACTOE_MENU_ROW(TICTACTOE_MENU_PLAYERS), 1, 1});
    choose("Points");
    choose("Start");
    assert_true(seen.frame->wants_text);
    choose("Player 1");
    choose("Player 2");
    for (const char *move = "14253"; *move; move++) {
        pass(500);
        click(box(*move - '0'));
    }
    pass(4000);
    assert_true(shows("Game over"));
    assert_contains(seen.heard, "Player 1 wins");
    choose("Continue");
    assert_true(shows("Difficulty"));
}

TEST(a_name_is_offered_again_next_time)
{
    start_game(GAME_TICTACTOE);
    type(" 0Ada L\r");
    start_game(GAME_TICTACTOE);
    type(" 0");
    choose("Ada L");
    assert_true(shows("Turn for Ada L"));
}

TEST(the_timer_stands_while_paused_or_out_of_focus)
{
    const Input interruptions[] = {{.kind = INPUT_KEY, .code = KEY_TAB},
                                   {.kind = INPUT_KEY, .code = KEY_F(1)},
                                   {.kind = INPUT_FOCUS_LOST}};
    start_record(LAUNCH_RECORD, timed_match);
    for (int i = 0; i < 3; i++) {
        pass(1000);
        give(interruptions[i]);
        pass(60000);
        press(KEY_ESCAPE);
    }
    pass(2400); // with four beeps of 125 ms, 100 ms are left
    assert_null(stored_unfinished(GAME_TICTACTOE));
    pass(400);
    assert_contains(stored_unfinished(GAME_TICTACTOE), "pass");
}

TEST(an_untimed_game_does_not_pause_by_itself)
{
    start_record(LAUNCH_RECORD, nearly_full_cube);
    give((Input){.kind = INPUT_FOCUS_LOST});
    assert_int_equal(seen.frame->panel.kind, PANEL_NONE);
}

TEST(mute_silences_the_beeper)
{
    start_record(LAUNCH_RECORD, timed_match);
    assert_int_equal(seen.tones, 1);
    press(KEY_F(8));
    pass(20000);
    assert_int_equal(seen.tones, 1);
    press(KEY_F(8));
    pass(20000);
    assert_true(seen.tones > 1);
}

TEST(flashing_cells_flash)
{
    start_game(GAME_TICTACTOE);
    type(" 0");
    const bool flashed = seen.frame->screen.flashed;
    pass(320);
    assert_true(seen.frame->screen.flashed != flashed);
}

TEST(a_hint_finds_the_win_and_goes_with_the_move)
{
    start_record(LAUNCH_RECORD, RECORD("tictactoe", "players 2\nmoves 1 4 2 5"));
    press(KEY_F(4));
    pass(500);
    assert_true(is_marked(MARK_HINT, box(3)));
    type("9");
    assert_int_equal(marks_of(MARK_HINT), 0);
    press(KEY_F(2));
    assert_int_equal(record_of(stored_unfinished(GAME_TICTACTOE))->played, 4);
}

TEST(undo_says_when_there_is_nothing_to_undo)
{
    start_game(GAME_CUBE);
    type(" 1n");
    settle();
    press(KEY_F(2));
    assert_contains(seen.frame->status, "no move of yours");
    pass(5000);
    assert_contains(seen.frame->status, "Click a cell");
}

TEST(the_cursor_goes_from_floor_to_floor_and_stops_at_the_edge)
{
    start_game(GAME_CUBE);
    type(" 1y");
    for (int i = 0; i < 3; i++)
        press(KEY_UP);
    assert_true(is_marked(MARK_CURSOR, cell("A8")));
    press(KEY_LEFT);
    press(KEY_LEFT);
    press(' ');
    assert_contains(stored_unfinished(GAME_CUBE), "A7");
}

TEST(a_click_counts_in_the_whole_of_a_slanted_cell)
{
    start_game(GAME_CUBE);
    type(" 1y");
    const Area centre = cell("B5");
    Input pointer = {INPUT_POINT, .column = centre.column, .row = centre.row + 1, .half = -1};
    give(pointer);
    assert_true(is_marked(MARK_CURSOR, centre));
    pointer.half = 1;
    give(pointer);
    assert_true(is_marked(MARK_CURSOR, cell("B8")));
}

TEST(the_cube_shows_its_score_and_each_line)
{
    start((Launch){.kind = LAUNCH_RECORD, .record = record_of(nearly_full_cube)});
    click(cell("B4"));
    settle();
    assert_string_equal(seen.frame->status, "Lines in all: you (O) 7, Spectrum (X) 3");
    press(KEY_F(6));
    assert_string_equal(seen.frame->status, "Line 1 of 10 is the Spectrum's: A1 A2 A3");
    assert_true(is_marked(MARK_LINE, cell("A1")) && is_marked(MARK_LINE, cell("A3")));
    for (int line = 2; line <= 10; line++) {
        press(KEY_F(6));
        assert_int_equal(marks_of(MARK_LINE), 3);
    }
    assert_string_equal(seen.frame->status, "Line 10 of 10 is yours: C7 C8 C9");
    choose("No");
    choose("Scores");
    assert_contains(seen.frame->panel.text, "1 won");
}

TEST(a_new_line_is_marked_as_it_is_made)
{
    start_record(LAUNCH_RECORD, RECORD("cube", "moves A1 A2 B5 A4"));
    type("c9");
    assert_int_equal(marks_of(MARK_LINE), 3);
    assert_true(is_marked(MARK_LINE, cell("A1")) && is_marked(MARK_LINE, cell("C9")));
}

TEST(enter_alone_takes_the_name_on_offer)
{
    start_game(GAME_TICTACTOE);
    type(" 10\rBo\r5");
    pass(1000);
    assert_true(shows("Player 1") && shows("Turn for Bo "));
}

TEST(a_host_of_cells_points_in_cells_and_its_screenshot_is_of_the_original)
{
    Area b4;
    cube_cells_view.cell_area(12, &b4);
    seen.features |= HOST_CELLS;
    start_record(LAUNCH_RECORD, nearly_full_cube);
    assert_int_equal(seen.frame->screen.kind, SCREEN_CELLS);
    click(b4);
    settle();
    press(KEY_F(9));
    assert_int_equal(seen.shot.screen.kind, SCREEN_SPECTRUM);
    assert_int_equal(seen.shot.marks[0].area.column, cell("B4").column);
    assert_int_equal(seen.frame->screen.kind, SCREEN_CELLS);
    assert_true(is_marked(MARK_LAST, b4));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(a_match_for_two_is_set_up_and_won_by_pointer_alone),
        PLAYED(a_name_is_offered_again_next_time),
        PLAYED(the_timer_stands_while_paused_or_out_of_focus),
        PLAYED(an_untimed_game_does_not_pause_by_itself),
        PLAYED(mute_silences_the_beeper),
        PLAYED(flashing_cells_flash),
        PLAYED(a_hint_finds_the_win_and_goes_with_the_move),
        PLAYED(undo_says_when_there_is_nothing_to_undo),
        PLAYED(the_cursor_goes_from_floor_to_floor_and_stops_at_the_edge),
        PLAYED(a_click_counts_in_the_whole_of_a_slanted_cell),
        PLAYED(the_cube_shows_its_score_and_each_line),
        PLAYED(a_new_line_is_marked_as_it_is_made),
        PLAYED(enter_alone_takes_the_name_on_offer),
        PLAYED(a_host_of_cells_points_in_cells_and_its_screenshot_is_of_the_original),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
