// Chess in Today: the pointer, the list of moves, promotion and the editor.
#include <string.h>

#include "games/sargon/reader.h"
#include "shell/hands.h"

static void begin_at(const char *pgn)
{
    use_host(WINDOW, 1160, 780);
    start_today_record(LAUNCH_RECORD, pgn);
}

static int played(void)
{
    return record_of(stored_unfinished(GAME_SARGON))->played;
}

TEST(a_piece_is_clicked_or_dragged_and_can_be_put_down_again)
{
    begin_at("1. e4 e5 *");
    click_at(AT("g1"));
    assert_string_equal(NAME("f3"), "f3, empty, can be moved to");
    click_at(AT("g1"));
    assert_string_equal(NAME("f3"), "f3, empty");
    drag(AT("g1"), (Vector){-50, -50});
    drag(AT("g1"), AT("h1"));
    assert_string_equal(NAME("h1"), "h1, white rook");
    drag(AT("g1"), AT("g3"));
    assert_string_equal(seen.frame->status, "g1-g3: that piece cannot move there.");
    click_at(AT("b1"));
    click_at(AT("g1"));
    click_at(AT("f3"));
    settle();
    click_at(AT("f1"));
    drag(AT("f1"), AT("c4"));
    settle();
    drag(AT("e1"), AT("h1"));
    settle();
    assert_string_equal(NAME("g1"), "g1, white king");
    assert_int_equal(played(), 8);
}

TEST(moves_can_be_typed_in_any_notation)
{
    begin_at("[FEN \"4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1\"]\n*");
    type("exd6 e.p.");
    assert_string_equal(seen.frame->status, "exd6 e.p._   Enter plays it.");
    press(KEY_ENTER);
    assert_string_equal(NAME("d5"), "d5, empty");
    settle();
    type("Qh5\r");
    assert_contains(seen.frame->status, "Qh5: no such piece");
}

TEST(the_picker_promotes_or_takes_the_move_back)
{
    begin_at("[FEN \"8/1P5k/8/8/8/8/6p1/K7 w - - 0 1\"]\n*");
    drag(AT("b7"), AT("b8"));
    assert_contains(seen.heard, "Queen, rook, bishop or knight");
    assert_heard("What does the pawn become?");
    click_at(AT("e4"));
    assert_null(area_named("Queen"));
    assert_string_equal(NAME("b7"), "b7, white pawn");
    type("b8\r");
    assert_true(place_of("Queen").y < place_of("Knight").y);
    click_at(place_of("Rook"));
    assert_string_equal(NAME("b8"), "b8, white rook");
    press(KEY_F(2));
    type("b7-b8n");
    assert_string_equal(NAME("b8"), "b8, white knight");
}

TEST(the_list_is_in_san_and_leads_to_any_position_without_changing_the_game)
{
    begin_at("1. e4 d5 2. exd5 Qxd5 3. Nc3 Qe5+ *");
    assert_string_equal(seen.frame->status, "Check. Your move.");
    click_at(place_of("2. exd5"));
    assert_string_equal(NAME("d5"), "d5, white pawn");
    assert_non_null(written("+1"));
    assert_true(offered("Hint")->disabled);
    press(KEY_LEFT);
    assert_string_equal(NAME("d5"), "d5, black pawn");
    click_at(place_of("First move"));
    assert_true(area_named("Previous move")->disabled);
    click_at(AT("d2")); // which only comes back
    assert_string_equal(NAME("d2"), "d2, white pawn");
    assert_string_equal(NAME("e5"), "e5, black queen");
    type("[[Be2\r");
    settle();
    assert_contains(stored_unfinished(GAME_SARGON), "} 4. Be2");
}

TEST(a_long_list_follows_the_game_and_can_be_scrolled_back)
{
    begin_at("1. a3 a6 2. b3 b6 3. c3 c6 4. d3 d6 5. e3 e6 6. f3 f6 7. g3 g6 8. h3 h6 9. a4 a5 10. "
             "b4 b5 11. c4 c5 12. d4 d5 *");
    assert_false(area_named("12... d5")->clipped);
    assert_null(area_named("1. a3"));
    give((Input){.kind = INPUT_SCROLL, .at = place_of_kind(HIT_SCROLL), .distance = -2000});
    assert_non_null(area_named("1. a3"));
    type("e3-e4");
    assert_false(area_named("13. e4")->clipped);
}

TEST(a_flip_outlasts_an_undo_and_turns_the_arrows_too)
{
    begin_at("1. e4 e5 2. Nf3 Nc6 *");
    click_at(place_of("Flip"));
    click_at(place_of("Undo"));
    assert_true(AT("a1").y < AT("a8").y && AT("a1").x > AT("h1").x);
    give((Input){.kind = INPUT_CURSOR, .code = chess_square_named("d4")});
    press(KEY_UP);
    assert_int_equal(seen.frame->cells.cursor, chess_square_named("d3"));
}

TEST(other_peoples_names_are_shown_whole)
{
    use_host(WINDOW, 1160, 780);
    start_today_record(LAUNCH_REPLAY, "[White \"Zoë Sørensen\"]\n[Black \"Иван\"]\n1. e4 e5 0-1");
    press('>');
    assert_non_null(written("Zoë Sørensen"));
    assert_non_null(written("Иван wins"));
}

static void begin_editing(void)
{
    use_host(WINDOW, 1160, 780);
    start_today(GAME_SARGON);
    choose("Set up");
}

TEST(the_editor_takes_piece_and_square_in_either_order)
{
    begin_editing();
    click_at(place_of("Clear"));
    click_at(place_of("Play"));
    assert_int_equal(seen.frame->panel.kind, PANEL_NONE);
    assert_contains(seen.frame->status, "king");
    click_at(AT("g6"));
    click_at(place_of("White king"));
    drag(place_of("Black king"), AT("g8"));
    click_at(place_of("White rook"));
    click_at(AT("b1"));
    click_at(AT("c1"));
    click_at(place_of("Move pieces"));
    drag(AT("b1"), AT("a1"));
    drag(AT("c1"), (Vector){-9, -9});
    assert_string_equal(seen.frame->status, "6k1/8/6K1/8/8/8/8/R7 w - - 0 1");
    click_at(place_of("Play"));
    set_row("You play", "Black");
    choose("Start");
    settle();
    assert_non_null(written("by checkmate"));
    assert_int_equal(archive_finished(&archive, GAME_SARGON)->facts.score, SCORE_NONE);
}

TEST(the_editor_has_the_side_to_move_castling_and_fen)
{
    begin_editing();
    click_at(place_of("White to move"));
    click_at(place_of("White may castle short"));
    click_at(place_of("Black may castle long"));
    assert_contains(seen.frame->status, " b Qk - ");
    give_text(INPUT_PASTE, "r3k2r/8/8/3pP3/8/8/8/4K3 w - d6 0 31");
    assert_string_equal(seen.frame->status, "r3k2r/8/8/3pP3/8/8/8/4K3 w - d6 0 31");
    click_at(place_of("Black may castle short"));
    assert_contains(seen.frame->status, " w k - ");
    click_at(place_of("White may castle long"));
    assert_contains(seen.frame->status, "needs the king and that rook");
    give_text(INPUT_PASTE, "8/8/8 w");
    assert_contains(seen.frame->panel.text, "That is no position");
    choose("OK");
    assert_string_equal(NAME("e5"), "e5, white pawn");
}

TEST(the_editor_names_impossible_counts_and_works_by_keys)
{
    begin_editing();
    press(KEY_UP);
    press(KEY_UP);
    press('P');
    assert_string_equal(seen.frame->status, "White has 9 pawns, and can have 8 at most.");
    press('q');
    assert_string_equal(seen.frame->status, "Black has 2 queens: too many, with 8 pawns left.");
    assert_true(offered("Play")->disabled);
    press(KEY_BACKSPACE);
    assert_false(offered("Play")->disabled);
}

TEST(setting_up_from_a_game_leaves_that_game_as_it_is)
{
    begin_at("1. e4 e5 *");
    type("g1-f3");
    settle();
    press(KEY_TAB);
    choose("Set up from here");
    drag(AT("f3"), AT("a5"));
    assert_string_equal(NAME("a5"), "a5, white knight");
    press(KEY_F(10));
    choose("Resume");
    assert_string_equal(NAME("f3"), "f3, white knight");
}

TEST(the_editor_undoes_goes_back_and_keeps_its_position)
{
    begin_editing();
    drag(AT("g1"), AT("e5"));
    click_at(place_of("Clear"));
    click_at(place_of("Undo"));
    assert_string_equal(NAME("e5"), "e5, white knight");
    click_at(place_of("Back"));
    assert_non_null(offered("Start"));
    choose("Set up");
    assert_string_equal(NAME("e5"), "e5, white knight");
    press(KEY_F(2));
    assert_string_equal(NAME("g1"), "g1, white knight");
    assert_true(offered("Undo")->disabled);
}

TEST(escape_leads_from_the_editor_to_the_game_or_replay_that_was_there)
{
    for (LaunchKind kind = LAUNCH_RECORD; kind <= LAUNCH_REPLAY; kind++) {
        use_host(WINDOW, 1160, 780);
        start_today_record(kind, "1. e4 e5 *");
        press('>');
        press(KEY_TAB);
        choose("Set up from here");
        click_at(place_of("Clear"));
        click_at(place_of("White king"));
        press(KEY_ESCAPE);
        assert_string_equal(NAME("e5"), "e5, empty");
        press(KEY_ESCAPE);
        assert_string_equal(NAME("e5"), "e5, black pawn");
        assert_non_null(offered(kind == LAUNCH_RECORD ? "Hint" : "Slower"));
    }
}

TEST(looking_back_is_told_apart_from_playing_and_escape_ends_it)
{
    begin_at("1. e4 e5 *");
    press('[');
    assert_heard("Looking back.");
    press(KEY_ESCAPE);
    assert_contains(seen.heard, "Back at the game.");
    assert_heard("Your move.");
    press(KEY_CONTROL_R);
    press('[');
    assert_contains(seen.frame->status, "for the result");
    press(KEY_ESCAPE);
    assert_non_null(offered("Rematch"));
}

TEST(the_best_move_so_far_is_not_shown_on_an_earlier_position)
{
    begin_at("[ZedcadeFormat \"2\"][ZedcadeLevel \"12\"] 1. e4 e5 *");
    seen.clock_step = 20; // or the search would end before the next key
    type("g1-f3");
    while (!strstr(seen.frame->status, "best so far"))
        pass(20);
    press('[');
    const int shapes = seen.frame->drawing->shape_count;
    for (int i = 0; i < 500; i++) {
        pass(20);
        assert_true(seen.frame->thinking);
        assert_contains(seen.frame->status, "Looking back.");
        assert_int_equal(seen.frame->drawing->shape_count, shapes);
    }
    press(KEY_ESCAPE);
    choose("Move now");
    settle();
    assert_int_equal(played(), 4);
}

TEST(the_button_that_resigns_asks_first)
{
    begin_at("1. e4 e5 *");
    click_at(place_of("Resign"));
    press(KEY_ENTER);
    assert_null(offered("Rematch"));
    click_at(place_of("Resign"));
    click_at(place_of("Resign"));
    assert_non_null(written("by resignation"));
}

TEST(the_end_of_a_replay_on_a_phone_can_be_left_and_names_any_winner)
{
    use_host(PHONE, 360, 640);
    start_today_record(
        LAUNCH_REPLAY,
        "[White \"Ada\"]\n[Black \"Иван Александрович Непомнящий\"]\n1. f3 e5 2. g4 Qh4# 0-1");
    pass(6000);
    assert_non_null(written("Иван Александрови... wins"));
    click_at(place_of("Look back"));
    assert_string_equal(NAME("h4"), "h4, empty");
}

TEST(what_is_cancelled_is_neither_played_nor_pressed)
{
    begin_at("1. e4 e5 *");
    hold_at(AT("b1"));
    point_at(AT("c3"));
    give((Input){.kind = INPUT_CANCEL});
    let_go_at(AT("c3"));
    hold_at(place_of("Undo"));
    give((Input){.kind = INPUT_CANCEL});
    let_go_at(place_of("Undo"));
    assert_contains(NAME("b1"), "white knight");
    assert_string_equal(NAME("e4"), "e4, white pawn");
}

TEST(moves_are_typed_in_the_piece_letters_of_the_settings)
{
    storage_put("settings.txt", "zedcade settings 1\npiece-letters french\nend\n");
    begin_at("1. e4 e5 *");
    type("Cf3");
    assert_string_equal(seen.frame->status, "Cf3_   Enter plays it.");
    type("\r");
    settle();
    type("Re2\r");
    settle();
    assert_string_equal(NAME("f3"), "f3, white knight");
    assert_string_equal(NAME("e2"), "e2, white king");
    type("Lc4\r");
    assert_string_equal(seen.frame->status, "Lc4: not a move with the piece letters that are set.");
}

TEST(an_undo_in_the_editor_brings_back_no_en_passant_square)
{
    begin_editing();
    give_text(INPUT_PASTE, "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1");
    drag(AT("e4"), AT("d4"));
    drag(AT("g1"), AT("f3"));
    press(KEY_F(2));
    assert_contains(seen.frame->status, " b KQkq - ");
    assert_false(offered("Play")->disabled);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(a_piece_is_clicked_or_dragged_and_can_be_put_down_again),
        PLAYED(moves_can_be_typed_in_any_notation),
        PLAYED(the_picker_promotes_or_takes_the_move_back),
        PLAYED(the_list_is_in_san_and_leads_to_any_position_without_changing_the_game),
        PLAYED(a_long_list_follows_the_game_and_can_be_scrolled_back),
        PLAYED(a_flip_outlasts_an_undo_and_turns_the_arrows_too),
        PLAYED(other_peoples_names_are_shown_whole),
        PLAYED(the_editor_takes_piece_and_square_in_either_order),
        PLAYED(the_editor_has_the_side_to_move_castling_and_fen),
        PLAYED(the_editor_names_impossible_counts_and_works_by_keys),
        PLAYED(setting_up_from_a_game_leaves_that_game_as_it_is),
        PLAYED(the_editor_undoes_goes_back_and_keeps_its_position),
        PLAYED(escape_leads_from_the_editor_to_the_game_or_replay_that_was_there),
        PLAYED(looking_back_is_told_apart_from_playing_and_escape_ends_it),
        PLAYED(the_best_move_so_far_is_not_shown_on_an_earlier_position),
        PLAYED(the_button_that_resigns_asks_first),
        PLAYED(the_end_of_a_replay_on_a_phone_can_be_left_and_names_any_winner),
        PLAYED(what_is_cancelled_is_neither_played_nor_pressed),
        PLAYED(moves_are_typed_in_the_piece_letters_of_the_settings),
        PLAYED(an_undo_in_the_editor_brings_back_no_en_passant_square),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
