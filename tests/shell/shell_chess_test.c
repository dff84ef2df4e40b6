// SARGON's comforts, as a player meets them.
#include <string.h>

#include "games/sargon/reader.h"
#include "shell/player.h"

static Area square(const char *name)
{
    const uint8_t at = chess_square_named(name);
    return (Area){(uint8_t)(16 + 6 * FILE_OF(at)), (uint8_t)(4 * (7 - RANK_OF(at))), 6, 4};
}

static void begin(const char *answers)
{
    start_game(GAME_SARGON);
    type(answers);
    settle();
}

static void enter(const char *keys)
{
    type(keys);
    settle();
}

static const char *fen(void)
{
    press(KEY_TAB);
    choose("Copy the position (FEN)");
    return seen.clipboard;
}

TEST(the_books_entry_moves_at_once_and_other_notations_on_enter)
{
    begin("yw1");
    enter("e2-e4");
    assert_true(shows("e2-e4 e7-e5"));
    enter("Nf3");
    assert_false(shows("g1-f3"));
    enter("\r");
    assert_true(shows("g1-f3"));
    enter("b1c3\r");
    enter("a3\r");
    assert_contains(fen(), "/P1N2N2/1PPP1PPP/R1BQKB1R w");
    enter("Ke5\r");
    assert_true(shows("INVALID"));
    assert_contains(seen.heard, "SARGON plays e5");
}

TEST(a_promotion_that_names_no_piece_asks)
{
    start_record(LAUNCH_RECORD, "8/P6k/8/8/8/8/6PP/7K w - - 0 1");
    enter("a8\r");
    choose("Knight");
    settle();
    assert_contains(fen(), "N7/");
}

TEST(a_click_shows_where_the_piece_may_go_and_a_second_moves_it)
{
    begin("yw1");
    click(square("g1"));
    assert_true(is_marked(MARK_SELECTED, square("g1")));
    assert_int_equal(marks_of(MARK_TARGET), 2);
    assert_true(is_marked(MARK_TARGET, square("f3")) && is_marked(MARK_TARGET, square("h3")));
    click(square("f3"));
    settle();
    assert_true(shows("g1-f3 d7-d5"));
    assert_true(is_marked(MARK_LAST, square("d5")));
    assert_int_equal(marks_of(MARK_TARGET), 0);
}

TEST(a_piece_can_be_dragged)
{
    begin("yw1");
    give((Input){INPUT_CLICK, .column = square("e2").column, .row = square("e2").row});
    give((Input){INPUT_CLICK, .released = true, .column = square("e4").column,
                 .row = square("e4").row});
    settle();
    assert_true(shows("e2-e4"));
}

TEST(a_pointer_that_strays_over_the_board_does_not_take_enter)
{
    begin("yw1");
    type("d4");
    give((Input){INPUT_POINT, .column = square("b1").column, .row = square("b1").row});
    enter("\r");
    assert_true(shows("d2-d4"));
}

TEST(a_gamepad_alone_answers_the_questions_and_moves)
{
    static const uint16_t buttons[] = {PAD_A, PAD_A,  PAD_A,  PAD_A, PAD_A,
                                       PAD_A, PAD_UP, PAD_UP, PAD_A};
    start_game(GAME_SARGON);
    for (size_t i = 0; i < sizeof buttons / sizeof *buttons; i++)
        tap(buttons[i]);
    settle();
    assert_true(shows("e2-e4 e7-e5"));
}

TEST(with_the_board_turned_up_is_still_up)
{
    begin("yb1");
    press(KEY_TAB);
    choose("Chess: play Black from below");
    choose("Continue");
    press(KEY_UP);
    assert_true(is_marked(MARK_CURSOR, square("d2"))); // where e7 now is
    press(KEY_RIGHT);
    press(KEY_ENTER);
    press(KEY_UP);
    enter("\r");
    assert_true(shows("d7-d6"));
}

TEST(undo_redo_and_hint)
{
    start_record(LAUNCH_RECORD, "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 *");
    press(KEY_F(2));
    assert_contains(fen(), "/RNBQK1NR w KQkq - 2 3");
    assert_int_equal(record_of(stored_unfinished(GAME_SARGON))->played, 4);
    press(KEY_F(3));
    assert_true(offered("Redo")->disabled);
    press(KEY_F(4));
    settle();
    assert_string_equal(seen.frame->status, "Hint: Qxf7#");
    assert_true(is_marked(MARK_HINT, square("h5")) && is_marked(MARK_HINT, square("f7")));
}

TEST(a_win_counts_once_however_often_it_is_undone)
{
    start(
        (Launch){.kind = LAUNCH_RECORD,
                 .record = record_of("[ZedcadeFormat \"1\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 *")});
    enter("h5-f7");
    assert_contains(seen.heard, "Checkmate. You win.");
    assert_null(stored_unfinished(GAME_SARGON));
    press(KEY_F(2));
    assert_non_null(stored_unfinished(GAME_SARGON));
    press(KEY_F(3));
    press(KEY_F(10));
    assert_contains(seen.frame->panel.text, "1 won, 0 drawn, 0 lost");
    assert_null(offered("Resume"));
}

static void start_endless_search(void)
{
    begin("yw\00520\r");
    enter("e2-e4");
    type("g1-f3");
    while (!seen.frame->thinking)
        pass(100);
    pass(1200);
    assert_true(seen.frame->thinking);
}

TEST(sargon_can_be_made_to_move_now)
{
    start_endless_search();
    press(KEY_F(1));
    assert_int_equal(seen.frame->panel.kind, PANEL_MENU);
    press(KEY_ESCAPE);
    choose("Move now");
    settle();
    assert_int_equal(record_of(stored_unfinished(GAME_SARGON))->played, 4);
    assert_int_equal(record_of(stored_unfinished(GAME_SARGON))->options.values[SARGON_LEVEL], 20);
}

TEST(leaving_or_undoing_while_sargon_thinks_plays_no_move)
{
    start_endless_search();
    press(KEY_F(10));
    assert_int_equal(record_of(stored_unfinished(GAME_SARGON))->played, 3);
    choose("Resume");
    assert_true(seen.frame->thinking);
    press(KEY_F(2));
    assert_int_equal(record_of(stored_unfinished(GAME_SARGON))->played, 2);
}

static void put(const char *piece, const char *where)
{
    click(square(where));
    settle();
    choose(piece);
    settle();
}

TEST(a_position_can_be_set_up_by_touch_alone)
{
    start_game(GAME_SARGON);
    choose("No");
    choose("Yes");
    choose("Clear");
    put("King", "e1");
    put("Rook", "h1");
    choose("White:");
    put("King", "c5");
    const char *const answers[] = {"Done", "Yes", "White", "Improved", "6", "White"};
    for (int i = 0; i < 6; i++)
        choose(answers[i]);
    assert_string_equal(fen(), "8/8/8/2k5/8/8/8/4K2R w K - 0 1");
    assert_true(record_of(stored_unfinished(GAME_SARGON))->options.values[SARGON_IMPROVED]);
}

TEST(the_game_goes_out_as_pgn_and_can_be_resigned_from_the_menu)
{
    start_record(LAUNCH_RECORD, "1. e4 e5 *");
    press(KEY_TAB);
    choose("Copy the game (PGN)");
    assert_contains(seen.clipboard, "1. e4 e5 *");
    press(KEY_CONTROL('S'));
    assert_string_equal(seen.file_name, "sargon.pgn");
    assert_string_equal(seen.file_text, seen.clipboard);
    press(KEY_TAB);
    choose("Resign");
    assert_true(shows("e2-e4 e7-e5"));
    press(KEY_CONTROL('S'));
    assert_contains(seen.file_text, "1. e4 e5 0-1");
    choose("New game");
    assert_true(shows("CARE FOR A GAME"));
}

TEST(the_view_follows_the_hosts_height_and_keeps_what_was_typed)
{
    begin("yw1");
    type("e2-");
    seen.features &= ~(unsigned)HOST_TALL;
    give((Input){.kind = INPUT_RESIZE});
    assert_int_equal(seen.frame->screen.kind, SCREEN_CELLS);
    press(KEY_F(9));
    assert_string_equal(seen.frame->status, "Shot of a game");
    enter("e4");
    seen.features = DESKTOP;
    give((Input){.kind = INPUT_RESIZE});
    assert_true(shows("e2-e4 e7-e5"));
}

TEST(the_status_asks_for_enter_and_says_why_a_move_was_refused)
{
    begin("yw1");
    type("e2e4");
    assert_string_equal(seen.frame->status, "Press Enter to play e2e4.");
    enter("\re5\r");
    assert_string_equal(seen.frame->status, "e5: no pawn of yours can move there.");
    enter("g1-f3");
    assert_string_equal(seen.frame->status, "Your move.");
}

TEST(a_resignation_can_be_undone_until_the_next_question)
{
    start_record(LAUNCH_RECORD, "1. e4 e5 *");
    press(KEY_CONTROL_R);
    assert_null(stored_unfinished(GAME_SARGON));
    choose("Undo");
    assert_true(shows("e2-e4 e7-e5"));
    assert_contains(stored_unfinished(GAME_SARGON), "1. e4 e5 *");
    choose("Undo");
    assert_false(shows("e2-e4"));

    press(KEY_CONTROL_R);
    choose("Undo");
    assert_true(shows("01 _"));
    press(KEY_CONTROL_R);
    type("n");
    assert_null(offered("Undo"));
}

TEST(after_a_resignation_the_books_answers_lead_where_they_did)
{
    start_record(LAUNCH_RECORD, "1. e4 e5 *");
    press(KEY_CONTROL_R);
    enter("ny\033yw1w");
    assert_contains(fen(), "/4p3/4P3/");
    press(KEY_CONTROL_R);
    enter("yw1");
    assert_contains(fen(), "/8/8/8/8/");
}

TEST(resigning_while_sargon_thinks_is_a_loss_and_leaves_the_board_in_view)
{
    start_endless_search();
    press(KEY_CONTROL_R);
    assert_true(shows("g1-f3") && !seen.frame->thinking);
    assert_contains(seen.frame->status, "0-1: a win by resignation for SARGON");
    assert_contains(stored_text("sargon-last.pgn"), "2. Nf3 0-1");
    choose("Back");
    assert_false(shows("g1-f3"));
    press(KEY_F(10));
    assert_contains(seen.frame->panel.text, "0 won, 0 drawn, 1 lost");
}

TEST(a_position_that_is_set_up_as_mate_is_no_win)
{
    start_game(GAME_SARGON);
    choose("No");
    choose("Yes");
    choose("Clear");
    put("King", "g6");
    put("Rook", "a8");
    choose("White:");
    put("King", "g8");
    const char *const answers[] = {"Done", "Yes", "White", "2", "Black"};
    for (int i = 0; i < 5; i++)
        choose(answers[i]);
    assert_contains(seen.heard, "Checkmate");
    press(KEY_F(10));
    assert_null(strstr(seen.frame->panel.text, "won"));
}

TEST(a_set_up_position_gets_no_opening_move_as_its_example)
{
    start_record(LAUNCH_RECORD, "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1");
    assert_contains(seen.frame->status, "type its square");
}

TEST(moves_are_typed_in_the_piece_letters_of_the_settings)
{
    start_launcher();
    choose("Settings");
    while (strcmp(offered("Chess: piece letters")->value, "dutch") != 0)
        choose("Chess: piece letters");
    assert_contains(stored_text("settings.txt"), "piece-letters dutch");
    begin("yw1");
    enter("e2-e4");
    enter("Pf3\r");
    enter("le2\r");
    enter("Nc3\r");
    assert_contains(fen(), "/2N2N2/PPPPBPPP/R1BQK2R w");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(the_books_entry_moves_at_once_and_other_notations_on_enter),
        PLAYED(a_promotion_that_names_no_piece_asks),
        PLAYED(a_click_shows_where_the_piece_may_go_and_a_second_moves_it),
        PLAYED(a_piece_can_be_dragged),
        PLAYED(a_pointer_that_strays_over_the_board_does_not_take_enter),
        PLAYED(a_gamepad_alone_answers_the_questions_and_moves),
        PLAYED(with_the_board_turned_up_is_still_up),
        PLAYED(undo_redo_and_hint),
        PLAYED(a_win_counts_once_however_often_it_is_undone),
        PLAYED(sargon_can_be_made_to_move_now),
        PLAYED(leaving_or_undoing_while_sargon_thinks_plays_no_move),
        PLAYED(a_position_can_be_set_up_by_touch_alone),
        PLAYED(the_game_goes_out_as_pgn_and_can_be_resigned_from_the_menu),
        PLAYED(the_view_follows_the_hosts_height_and_keeps_what_was_typed),
        PLAYED(the_status_asks_for_enter_and_says_why_a_move_was_refused),
        PLAYED(a_resignation_can_be_undone_until_the_next_question),
        PLAYED(after_a_resignation_the_books_answers_lead_where_they_did),
        PLAYED(resigning_while_sargon_thinks_is_a_loss_and_leaves_the_board_in_view),
        PLAYED(a_position_that_is_set_up_as_mate_is_no_win),
        PLAYED(a_set_up_position_gets_no_opening_move_as_its_example),
        PLAYED(moves_are_typed_in_the_piece_letters_of_the_settings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
