// The dialogue as a player meets it, on the book's screen.
#include <string.h>

#include "chessgame/diagrams.h"
#include "chessgame/player.h"
#include "games/sargon/compact.h"
#include "games/sargon/wording.h"
#include "hosts/headless/headless.h"
#include "machine/blocks.h"
#include "support/test.h"

static void expect_row(uint8_t row, const char *text)
{
    assert_string_equal(headless_blocks_row(jupiter_video, row), text);
}

static uint8_t piece_on(const char *square)
{
    return game.position.squares[chess_square_named(square)];
}

static Report last_report(void)
{
    return headless.reports[headless.report_count - 1].report;
}

TEST(the_questions_follow_one_another_down_the_screen)
{
    assert_false(type("yW"));
    expect_row(0, "WELCOME TO CHESS! CARE FOR A GAME?");
    expect_row(1, "y");
    expect_row(2, "DO YOU WANT TO PLAY WHITE(w) OR BLACK(b)?");
    expect_row(3, "W");
    expect_row(4, "SELECT LOOK AHEAD (1-6)");
    expect_row(7, "");
    assert_int_equal(headless.report_count, 0);
    type("4");
    assert_int_equal(game.options.depth, 4);
    assert_int_equal(last_report(), REPORT_BEGIN);
    expect_list(0, "  PLAYER SARGON|  ###### ######|01 _");
}

TEST(two_ns_leave)
{
    assert_false(type("n"));
    expect_row(2, "WOULD YOU LIKE TO ANALYZE A POSITION?");
    assert_true(type("N"));
}

TEST(any_key_but_w_picks_black_and_a_bad_look_ahead_means_two)
{
    for (const char *key = "07x\r" CONTROL_E; *key != '\0'; key++) {
        sit_down(NULL);
        type((char[]){'y', *key, *key, '\0'});
        assert_int_equal(game.options.player, BLACK);
        assert_int_equal(game.options.depth, 2);
    }
}

TEST(the_seed_picks_sargons_first_move)
{
    type("yb1");
    expect_list(0, "  SARGON PLAYER|  ###### ######|01 e2-e4 _");
    sit_down(NULL);
    headless.entropy = 1;
    type("yb1");
    expect_list(2, "01 d2-d4 _");
}

static void offer_extra_levels(void)
{
    sit_down(NULL);
    opponent.max_depth = 20;
    opponent.has_improved = true;
}

TEST(extra_levels_leave_the_books_keys_alone)
{
    offer_extra_levels();
    type("yw");
    expect_row(7, "CONTROL-E FOR STRONGER LEVELS");
    type("7");
    assert_int_equal(game.options.depth, 2);

    offer_extra_levels();
    type("yw" CONTROL_E "\r025\b13");
    expect_row(4, "SELECT LOOK AHEAD (1-20) OR THE IMPROVED STYLE(i)");
    type("\r");
    assert_int_equal(game.options.depth, 13);

    offer_extra_levels();
    type("yw" CONTROL_E ESCAPE CONTROL_E "i");
    assert_int_equal(game.options.style, CHESS_STYLE_IMPROVED);

    offer_extra_levels();
    type("yw");
    headless_send(CHESS_LEVEL_EVENT(21));
    headless_send(CHESS_LEVEL_EVENT(9));
    type("");
    assert_int_equal(game.options.depth, 9);
}

TEST(a_move_is_made_on_its_fifth_character_and_backspace_corrects)
{
    type("yw1\rE2 e");
    assert_int_equal(game.dialogue.selected, chess_square_named("e2"));
    expect_list(2, "01 E2 e_");
    type("\b\b\b\b\bd2xd4\r");
    expect_list(2, "01 d2-d4 d7-d5|02 _");
}

TEST(an_invalid_move_is_asked_for_again)
{
    type("yw1e2-e5");
    expect_list(2, "01 e2-e5|INVALID MOVE|TRY AGAIN|01 _");
    type("e9");
    expect_list(2, "01 e9|INVALID MOVE");
    type("e2e4\r");
    expect_list(2, "01 e2e4|INVALID MOVE");
    assert_int_equal(game.plies, 0);
    type("e2-e4");
    expect_list(2, "01 e2-e4 e7-e5|02 _|");
}

TEST(pointing_moves_from_one_square_to_another)
{
    type("yw1");
    point_at("e4");
    point_at("b1");
    point_at("b1");
    assert_int_equal(game.dialogue.selected, NO_SQUARE);
    point_at("d2");
    point_at("e2");
    expect_list(2, "01 e2-_");
    point_at("e4");
    expect_list(2, "01 e2-e4 e7-e5");
}

TEST(the_player_chooses_a_promotion)
{
    begin_from("8/4P3/8/8/8/k7/p7/7K w", WHITE, 1);
    type("e7-e8kx");
    expect_list(2, "01 e7-e8|PROMOTE TO Q,|R, B OR N?");
    type("\be7-e8n");
    assert_int_equal(piece_on("e8"), PIECE_MOVED | KNIGHT);
    assert_memory_equal(list_row(2), "01 e7-e8N", 9);

    begin_from("8/4P3/8/8/8/k7/p7/7K w", WHITE, 1);
    type("e7-e8\r");
    assert_int_equal(piece_on("e8"), PIECE_MOVED | QUEEN);
}

TEST(sargons_double_moves_have_their_own_names)
{
    begin_from("4k3/pppppppp/8/8/8/8/PPPPPPPP/4K2R w K - 0 9", BLACK, 1);
    type("");
    expect_list(2, "09 0-0   _");
    begin_from("r3k3/pppppppp/8/8/8/8/PPPPPPPP/4K2R w Kq - 0 99", WHITE, 1);
    type("e1-g1");
    expect_list(2, "99 e1-g1 0-0-0|100_");
    begin_from("7k/8/8/8/1p6/8/P7/7K w", WHITE, 1);
    type("a2-a4");
    expect_list(2, "01 a2-a4 PxPep");
    assert_int_equal(piece_on("a4"), NO_PIECE);
}

TEST(sargon_calls_check_in_its_own_column)
{
    begin_from("r3k3/8/8/8/8/8/8/Q3K3 b", WHITE, 1);
    type("");
    expect_list(2, "01       a8-a1|         CHECK|02 _");
    begin_from("q3k3/8/8/8/8/8/8/R3K3 w", BLACK, 1);
    type("");
    expect_list(2, "01 a1-a8|   CHECK _");
}

TEST(sargon_announces_its_mate_and_looks_less_far)
{
    begin_from("7k/8/5K2/8/8/8/8/R7 w", BLACK, 4);
    type("");
    expect_list(3, "MATE IN 1|01       _");
    assert_int_equal(game.depth, 2);
    assert_true(headless.reports[0].move & CHESS_SAW_MATE);
    type(chess_entry_text(chess_legal_move_at(&game.position, 0)));
    expect_list(4, "CHECKMATE|I WIN");
    assert_int_equal(last_report(), REPORT_END);
    assert_int_equal(game.depth, 1);
}

static uint8_t mated_in(const char *fen)
{
    Diagram diagram = diagram_of(fen);
    return chess_mated_in(&opponent, &diagram, 2);
}

TEST(an_announced_mate_is_true)
{
    assert_int_equal(mated_in("7k/8/6K1/8/8/8/8/R7 b"), 1);
    assert_int_equal(mated_in("6k1/8/5K2/8/8/8/8/R7 b"), 2);
    assert_int_equal(mated_in("8/8/3k4/8/3K4/8/8/R7 b"), 0);
    assert_int_equal(mated_in("7k/8/6K1/1R6/8/8/7p/8 b"), 1);
    assert_int_equal(mated_in("7k/8/6K1/8/8/8/8/R7 b - - 99 90"), 0);
}

TEST(a_mate_that_under_promotion_spoils_is_not_announced)
{
    static const char *const fen = "7k/8/8/8/6R1/1K6/p5Q1/8 b";

    Diagram diagram = diagram_of(fen);
    ChessAnswer answer;
    compact_search(&(ChessRequest){.diagram = &diagram, .depth = 2}, &answer);
    assert_int_equal(answer.score, SCORE_MATED);
    assert_int_equal(chess_mated_in(&opponent, &diagram, 1), 0);
}

static void expect_ending(const char *fen, const char *keys, const char *rows)
{
    begin_from(fen, WHITE, 2);
    type(keys);
    expect_list(2 + (game.plies + 1) / 2, rows);
    assert_int_equal(last_report(), REPORT_END);
    type(" ");
    expect_row(0, "CARE FOR ANOTHER GAME?");
}

TEST(every_ending_has_its_message)
{
    expect_ending("7k/8/6K1/8/8/8/8/R7 w", "a1-a8", "CHECKMATE|YOU WIN||PRESS ANY KEY");
    expect_ending("7k/8/6K1/8/8/8/8/5Q2 w", "f1-f7", "STALEMATE|DRAWN GAME");
    expect_ending("7k/8/6K1/8/8/8/8/R7 w - - 99 70", "a1-a2", "FIFTY-MOVE RULE|DRAWN GAME");
    expect_ending("7k/8/8/8/8/8/r7/KB6 w", "a1-a2", "TOO FEW PIECES|DRAWN GAME");
    expect_ending("7k/5K2/8/6P1/8/8/8/R7 w", "a1-a2a2-a1a1-a2a2-a1", "REPETITION|DRAWN GAME");
}

TEST(control_r_gives_up_and_set_up_opens_on_the_board_as_it_was_left)
{
    type("yw1e2-e4g1" CONTROL_R);
    expect_row(0, "CARE FOR ANOTHER GAME?");
    assert_int_equal(last_report(), REPORT_END);
    type("ny" ESCAPE "yw1w");
    assert_true(game.set_up);
    assert_int_equal(piece_on("e5"), PIECE_BLACK | PIECE_MOVED | PAWN);
    expect_list(2, "01 _");
    type(CONTROL_R "yw1");
    assert_false(game.set_up);
    assert_int_equal(piece_on("e5"), NO_PIECE);
}

TEST(the_keys_of_set_up_mode)
{
    type("ny\b");
    expect_list(0, "h8: R,b,0");
    type("\r0 ?q,B,1\rn w\b\b,b,0");
    assert_int_equal(piece_on("a1") | piece_on("b1") | piece_on("c1"), NO_PIECE);
    assert_int_equal(piece_on("d1"), PIECE_BLACK | PIECE_MOVED | QUEEN);
    assert_int_equal(piece_on("e1"), KING);
    assert_int_equal(piece_on("f1"), PIECE_BLACK | KNIGHT);
    point_at("c5");
    type("P,x,x" ESCAPE);
    assert_int_equal(piece_on("c5"), PAWN);
    expect_list(0, "IS THIS RIGHT?");
    type("n");
    expect_list(0, "a1: EMPTY");
}

TEST(an_impossible_set_up_is_refused_with_the_reason)
{
    type("ny\r\r\r\r0" ESCAPE "y");
    expect_list(15, "WHITE HAS NO|KING");
    type("\r\r\r\rK,w,0");
    point_at("d7");
    type("Q,w,1" ESCAPE "yw1w");
    expect_list(15, "THE SIDE NOT TO|MOVE IS IN|CHECK");
    assert_int_equal(headless.report_count, 0);
    type(ESCAPE "yb1b");
    expect_list(2, "01       _");
}

TEST(a_position_that_was_set_up_never_uses_the_book)
{
    type("ny" ESCAPE "yb1w");
    ChessAnswer answer;
    compact_search(&(ChessRequest){.diagram = &game.start, .depth = 1}, &answer);
    assert_true(headless.polls > 0);
    assert_int_equal(chess_game_book_move(&game), NO_MOVE);
    assert_int_equal(chess_game_last_move(&game), answer.move);
}

TEST(a_set_up_that_is_already_over_ends_at_once)
{
    begin_from("R6k/8/6K1/8/8/8/8/8 b", WHITE, 1);
    type(" ny" ESCAPE "yw1b");
    expect_list(2, "CHECKMATE|YOU WIN");
    assert_int_equal(headless.report_count, 2);
}

TEST(leaving_while_sargon_thinks_plays_no_move)
{
    begin_from("r3k3/8/8/8/8/8/8/Q3K3 b", WHITE, 3);
    headless.poll_answer = THINK_LEAVE;
    assert_false(type(""));
    assert_int_equal(game.plies, 0);
    headless.poll_answer = THINK_NO_LONGER;
    type("");
    assert_int_equal(game.plies, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_questions_follow_one_another_down_the_screen, sit_down),
        cmocka_unit_test_setup(two_ns_leave, sit_down),
        cmocka_unit_test_setup(any_key_but_w_picks_black_and_a_bad_look_ahead_means_two, sit_down),
        cmocka_unit_test_setup(the_seed_picks_sargons_first_move, sit_down),
        cmocka_unit_test_setup(extra_levels_leave_the_books_keys_alone, sit_down),
        cmocka_unit_test_setup(a_move_is_made_on_its_fifth_character_and_backspace_corrects,
                               sit_down),
        cmocka_unit_test_setup(an_invalid_move_is_asked_for_again, sit_down),
        cmocka_unit_test_setup(pointing_moves_from_one_square_to_another, sit_down),
        cmocka_unit_test_setup(the_player_chooses_a_promotion, sit_down),
        cmocka_unit_test_setup(sargons_double_moves_have_their_own_names, sit_down),
        cmocka_unit_test_setup(sargon_calls_check_in_its_own_column, sit_down),
        cmocka_unit_test_setup(sargon_announces_its_mate_and_looks_less_far, sit_down),
        cmocka_unit_test_setup(an_announced_mate_is_true, sit_down),
        cmocka_unit_test_setup(a_mate_that_under_promotion_spoils_is_not_announced, sit_down),
        cmocka_unit_test_setup(every_ending_has_its_message, sit_down),
        cmocka_unit_test_setup(control_r_gives_up_and_set_up_opens_on_the_board_as_it_was_left,
                               sit_down),
        cmocka_unit_test_setup(the_keys_of_set_up_mode, sit_down),
        cmocka_unit_test_setup(an_impossible_set_up_is_refused_with_the_reason, sit_down),
        cmocka_unit_test_setup(a_position_that_was_set_up_never_uses_the_book, sit_down),
        cmocka_unit_test_setup(a_set_up_that_is_already_over_ends_at_once, sit_down),
        cmocka_unit_test_setup(leaving_while_sargon_thinks_plays_no_move, sit_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
