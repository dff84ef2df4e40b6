// Each quirk of the 1978 program on a board small enough to work out by hand, then the rules for
// where it overflowed. Gains are what the side to move can win, in half pawns.
#include "chessgame/diagrams.h"
#include "games/sargon/compact.h"
#include "games/sargon/compact_moves.h"
#include "games/sargon/rules.h"
#include "hosts/headless/headless.h"
#include "support/test.h"

static CompactPoints points_of(const Diagram *diagram)
{
    CompactPoints root;
    CompactPoints after;
    compact_appraise(diagram, chess_legal_move_at(diagram, 0), &root, &after);
    return root;
}

static CompactPoints at(const char *fen)
{
    Diagram diagram = diagram_of(fen);
    return points_of(&diagram);
}

static CompactPoints after(const char *fen, const char *move)
{
    Diagram diagram = diagram_of(fen);
    CompactPoints root;
    CompactPoints points;
    compact_appraise(&diagram, move_of(move), &root, &points);
    return points;
}

static ChessAnswer search(const char *fen, uint8_t depth)
{
    Diagram diagram = diagram_of(fen);
    ChessAnswer answer;
    compact_search(&(ChessRequest){.diagram = &diagram, .depth = depth}, &answer);
    return answer;
}

TEST(attackers_count_through_friends_on_the_same_line)
{
    assert_int_equal(at("k2r4/8/8/3p4/8/8/3R4/7K w").best_gain, 0);
    assert_int_equal(at("k2r4/8/8/3p4/8/8/3R4/3R3K w").best_gain, 2);
}

TEST(what_stands_behind_a_queen_waits_for_her)
{
    assert_int_equal(at("k2r4/8/8/3p4/8/8/3R4/3Q2K1 w").best_gain, 2);
    assert_int_equal(at("k2r4/8/8/3p4/8/8/3Q4/3R2K1 w").best_gain, 0);
}

TEST(a_pin_anywhere_files_attackers_from_below_as_they_come)
{
    assert_int_equal(at("k5r1/8/4p3/3n4/4P3/1B6/7P/7K w").best_gain, 6); // the pawn takes first
    assert_int_equal(at("k6r/8/4p3/3n4/4P3/1B6/7P/7K w").best_gain, 2);  // the bishop does
}

TEST(a_third_in_a_slot_pushes_one_out_and_the_list_ends_early)
{
    assert_int_equal(at("3r3k/1b3b2/8/r2p4/8/1BN1NB2/8/3R3K w").best_gain, 2);
    assert_int_equal(at("3r3k/1b3b2/8/r2p4/1N6/1BN1NB2/8/7K w").best_gain, 0);
}

TEST(a_pinned_piece_attacks_only_along_its_pin)
{
    CompactPoints points = at("k3r3/8/8/8/1n2R3/8/8/4K3 w");
    assert_int_equal(points.pins, 1);
    assert_int_equal(points.best_gain, 10);
    assert_int_equal(points.second_gain, 0);
}

TEST(a_piece_pinned_twice_attacks_nothing)
{
    CompactPoints points = at("1k2r3/1b6/8/8/4R3/8/8/4K2Q w");
    assert_int_equal(points.pins, 2);
    assert_int_equal(points.best_gain, 0);
}

TEST(a_king_can_be_pinned_against_his_queen)
{
    assert_int_equal(at("k3r3/8/8/8/4K3/8/8/4Q3 w").pins, 1);
}

TEST(a_queen_pins_only_against_an_undefended_queen)
{
    assert_int_equal(at("k2q4/8/8/8/3N4/8/8/3Q2K1 w").pins, 1);
    assert_int_equal(at("k2q4/8/8/8/3N4/8/8/3QK3 w").pins, 0);
}

TEST(only_the_queen_in_posq_has_pins_against_her)
{
    assert_int_equal(at("k2r4/8/8/8/3N4/8/8/2QQ2K1 w").pins, 1);
    assert_int_equal(at("k2r4/8/8/8/3N4/8/8/3QQ1K1 w").pins, 0);
}

TEST(promotion_does_not_set_posq_and_any_capture_of_a_queen_clears_it)
{
    assert_int_equal(after("8/3P4/8/3N4/8/k7/3r4/6K1 w", "d7d8q").pins, 0);
    assert_int_equal(after("k2r4/8/8/8/3N4/7K/1p6/2QQ4 b", "a8a7").pins, 1);
    assert_int_equal(after("k2r4/8/8/8/3N4/7K/1p6/2QQ4 b", "b2c1q").pins, 0);
}

TEST(a_piece_at_risk_counts_half_a_pawn_less)
{
    assert_int_equal(at("k7/8/8/3n4/8/8/8/2R4K w").material, 10 - 6);
    assert_int_equal(at("k7/8/8/3n4/8/8/8/3R3K w").material, 10 - 5);
}

TEST(a_king_in_check_is_a_piece_worth_ten_pawns)
{
    assert_int_equal(at("k6r/8/8/8/8/8/8/7K w").worst_loss, 20);
}

TEST(the_mover_hangs_only_if_no_earlier_square_loses_more)
{
    assert_true(after("2r4k/8/1Q6/p7/8/8/8/1N4K1 w", "b6b4").mover_hangs);
    assert_true(after("2r4k/1Q6/b7/8/8/8/8/1N4K1 w", "b1c3").mover_hangs);
    assert_false(after("2r3k1/8/8/8/8/p7/1Q6/1N4K1 w", "b1c3").mover_hangs);
}

TEST(rooks_and_queens_pay_for_moving_before_move_seven)
{
    assert_int_equal(at("4k3/8/8/8/8/8/3R4/4K3 w - - 0 7").control -
                         at("4k3/8/8/8/8/8/3R4/4K3 w - - 0 6").control,
                     2);
}

// White's rook is let off its two points a ply down, while the root's figure still has them.
TEST(the_move_number_rises_inside_the_tree)
{
    assert_int_equal(search("4k3/8/8/8/3R4/8/8/4K3 b - - 0 6", 2).score,
                     search("4k3/8/8/8/3R4/8/8/4K3 b - - 0 7", 2).score - 2);
}

TEST(a_check_on_the_last_ply_earns_one_more)
{
    ChessAnswer answer = search("7k/8/6K1/8/8/8/8/R7 w", 1);
    assert_int_equal(answer.move, move_of("a1a8"));
    assert_int_equal(answer.score, SCORE_MATE);
}

TEST(all_mates_score_alike)
{
    assert_int_not_equal(search("7k/8/5K2/8/8/8/8/R7 w", 2).score, SCORE_MATE);
    assert_int_equal(search("7k/8/5K2/8/8/8/8/R7 w", 3).score, SCORE_MATE);
    assert_int_equal(search("7k/8/6K1/8/8/8/8/R7 b", 2).score, SCORE_MATED);
}

TEST(stalemate_is_level_with_the_root)
{
    // A pawn up, White can keep it only by a move that leaves Black with none.
    ChessAnswer answer = search("k7/P7/1K6/8/8/8/8/8 w", 2);
    assert_int_equal(answer.score, SCORE_LEVEL);
}

TEST(the_first_of_equal_moves_is_played)
{
    assert_int_equal(search("4k3/8/8/8/8/8/8/4K3 w", 1).move, move_of("e1d2"));
    assert_int_equal(search("4k3/8/8/8/8/8/8/4K3 b", 1).move, move_of("e8d7"));
}

TEST(more_than_ten_pins_are_all_kept)
{
    assert_int_equal(at("b1r1b2k/1NNN3n/rNKNr3/1NNN3R/b1r1b2r/7P/8/3r1N1Q w").pins, 8 + 3);
}

TEST(no_move_is_dropped_on_a_crowded_board)
{
    static const char *const most_moves = "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w";

    Diagram diagram = diagram_of(most_moves);
    assert_int_equal(chess_legal_moves(&diagram, NULL, 0), 218);
    assert_false(search(most_moves, 3).cut_short);
}

TEST(a_full_move_stack_is_refused)
{
    Diagram diagram = diagram_after("");
    compact_load(&diagram);
    int lists = 0;
    for (compact_stack_end = compact_stack; compact_generate(false);)
        lists++;
    assert_in_range(lists, COMPACT_STACK_MOVES / 20 - 2, COMPACT_STACK_MOVES / 20);
    assert_true(compact_stack_end <= compact_stack + COMPACT_STACK_MOVES);
}

static uint16_t moves_begun;

static void hurry_at_the_third_move(uint16_t move, uint16_t count)
{
    assert_int_equal(move, ++moves_begun);
    assert_int_equal(count, 29);
    if (move == 3)
        headless.poll_answer = THINK_NO_LONGER;
}

TEST(a_search_tells_its_progress_and_moves_when_hurried)
{
    Diagram diagram = diagram_after("e2e4 e7e5");
    ChessRequest request = {.diagram = &diagram, .depth = 4, .progress = hurry_at_the_third_move};
    ChessAnswer answer;
    compact_search(&request, &answer);
    assert_int_equal(moves_begun, 3);
    assert_true(answer.cut_short);
    assert_true(chess_is_legal(&diagram, answer.move));

    request.progress = NULL;
    compact_search(&request, &answer); // before any move has been weighed
    assert_true(chess_is_legal(&diagram, answer.move));
    headless_reset();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(attackers_count_through_friends_on_the_same_line),
        cmocka_unit_test(what_stands_behind_a_queen_waits_for_her),
        cmocka_unit_test(a_pin_anywhere_files_attackers_from_below_as_they_come),
        cmocka_unit_test(a_third_in_a_slot_pushes_one_out_and_the_list_ends_early),
        cmocka_unit_test(a_pinned_piece_attacks_only_along_its_pin),
        cmocka_unit_test(a_piece_pinned_twice_attacks_nothing),
        cmocka_unit_test(a_king_can_be_pinned_against_his_queen),
        cmocka_unit_test(a_queen_pins_only_against_an_undefended_queen),
        cmocka_unit_test(only_the_queen_in_posq_has_pins_against_her),
        cmocka_unit_test(promotion_does_not_set_posq_and_any_capture_of_a_queen_clears_it),
        cmocka_unit_test(a_piece_at_risk_counts_half_a_pawn_less),
        cmocka_unit_test(a_king_in_check_is_a_piece_worth_ten_pawns),
        cmocka_unit_test(the_mover_hangs_only_if_no_earlier_square_loses_more),
        cmocka_unit_test(rooks_and_queens_pay_for_moving_before_move_seven),
        cmocka_unit_test(the_move_number_rises_inside_the_tree),
        cmocka_unit_test(a_check_on_the_last_ply_earns_one_more),
        cmocka_unit_test(all_mates_score_alike),
        cmocka_unit_test(stalemate_is_level_with_the_root),
        cmocka_unit_test(the_first_of_equal_moves_is_played),
        cmocka_unit_test(more_than_ten_pins_are_all_kept),
        cmocka_unit_test(no_move_is_dropped_on_a_crowded_board),
        cmocka_unit_test(a_full_move_stack_is_refused),
        cmocka_unit_test(a_search_tells_its_progress_and_moves_when_hurried),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
