// The compact engine's bound on quiet moves against its full evaluation, for every legal move of
// awkward positions. To run other cases, give the first and a count as arguments.
#include <stdlib.h>

#include "engine/awkward.h"
#include "games/sargon/compact_check.h"
#include "games/sargon/compact_futility.h"
#include "games/sargon/compact_moves.h"
#include "games/sargon/compact_points.h"
#include "support/test.h"

enum { SHORT_RUN = 6000, LONG_RUN = 100000 };

static Cases cases;

typedef struct {
    long moves;
    long close_bounds; // moves found futile at less than a pawn above their score
} Tally;

static void check_move(long number, const CompactMove *move, Tally *tally)
{
    Spot queens[] = {compact_queens[WHITE], compact_queens[BLACK]};
    compact_make(move->from, move->to);
    bool legal = !compact_left_in_check(false);
    bool check = compact_gave_check();
    int score = 256 - compact_evaluate(move->to);
    compact_unmake();
    compact_queens[WHITE] = queens[WHITE];
    compact_queens[BLACK] = queens[BLACK];
    if (!legal)
        return;

    // A check may be mate, whatever its value.
    for (int best = 0; best < (check ? SCORE_MATE : score); best++)
        if (compact_is_futile(move->from, move->to, (uint8_t)best))
            fail_msg("case %ld: move %o %s %d, yet is futile at %d", number, compact_spell(move),
                     check ? "checks and scores" : "scores", score, best);
    int close = score + 2 * MATERIAL_WEIGHT - 1;
    tally->moves++;
    tally->close_bounds +=
        close < SCORE_MATE && compact_is_futile(move->from, move->to, (uint8_t)close);
}

static void check_position(long number, const Diagram *root, const Diagram *diagram, Tally *tally)
{
    compact_load(root);
    compact_evaluate_root();
    compact_load(diagram);
    if (compact_in_check())
        return;
    compact_stack_end = compact_stack;
    assert_true(compact_generate(false));
    compact_begin_futility();
    for (const CompactMove *move = compact_stack; move != compact_stack_end; move++)
        check_move(number, move, tally);
}

// With the foe castled at the root alone, most moves win full control and leave the bound no slack.
static void castle_the_foe(Diagram *root)
{
    for (int square = 0; square < SQUARE_COUNT; square++)
        if ((root->squares[square] & (PIECE_BLACK | PIECE_KIND)) ==
            (root->side == WHITE ? PIECE_BLACK | KING : KING))
            root->squares[square] |= PIECE_CASTLED | PIECE_MOVED;
}

typedef void Twist(Diagram *root, Diagram *diagram, uint64_t *chance);

static Tally check_positions(Twist *twist)
{
    Engine engine = engine_open(1 << 16, 1);
    Tally tally = {0};
    for (long number = cases.first; number < cases.end; number++) {
        Position position = awkward_position(&engine, number);
        Diagram diagram;
        position_to_diagram(&position, &diagram);
        Diagram root = diagram;
        uint64_t chance = (uint64_t)number;
        castle_the_foe(&root);
        if (twist)
            twist(&root, &diagram, &chance);
        check_position(number, &root, &diagram, &tally);
    }
    engine_close(&engine);
    print_message("%ld moves, %ld closely bounded\n", tally.moves, tally.close_bounds);
    return tally;
}

TEST(no_move_is_futile_below_its_score_and_many_are_just_above)
{
    Tally tally = check_positions(NULL);
    assert_true(tally.close_bounds > tally.moves / 20);
}

// Enough queens of one colour make the sums wrap.
static void add_queens_to_the_root(Diagram *root, Diagram *diagram, uint64_t *chance)
{
    (void)diagram;
    uint8_t queen = draw_below(chance, 2) ? QUEEN : QUEEN | PIECE_BLACK;
    for (int left = draw_below(chance, 16); left > 0; left--) {
        uint8_t *square = &root->squares[draw_below(chance, SQUARE_COUNT)];
        if (*square == NO_PIECE)
            *square = queen;
    }
}

TEST(the_bound_holds_however_far_material_is_from_the_root)
{
    assert_true(check_positions(add_queens_to_the_root).moves > 0);
}

static void let_posq_drift(Diagram *root, Diagram *diagram, uint64_t *chance)
{
    (void)root;
    diagram->royal_queen[draw_below(chance, 2)] = (uint8_t)draw_below(chance, SQUARE_COUNT);
}

TEST(the_bound_holds_whatever_posq_names)
{
    assert_true(check_positions(let_posq_drift).moves > 0);
}

static void check_fen(const char *fen, int white_queen)
{
    Position position = position_of(fen);
    Diagram diagram;
    position_to_diagram(&position, &diagram);
    diagram.royal_queen[WHITE] = (uint8_t)white_queen;
    Diagram root = diagram;
    castle_the_foe(&root);
    Tally tally = {0};
    check_position(-1, &root, &diagram, &tally);
    assert_true(tally.moves > 0);
}

TEST(castling_may_check_with_the_rook)
{
    check_fen("5k2/8/8/8/8/8/8/4K2R w K - 0 20", NO_SQUARE);
}

// Rd1 pins the knight that guards e5: against the queen, or against a bishop whom POSQ names.
TEST(a_guard_may_be_pinned_against_whatever_posq_names)
{
    check_fen("3qk3/3n4/8/4p3/8/5N2/8/R5K1 w - - 0 20", NO_SQUARE);
    check_fen("3bk3/3n4/8/4p3/8/5N2/8/R5K1 w - - 0 20", SQUARE(3, 7));
}

int main(int argc, char **argv)
{
    cases = cases_asked(argc, argv, SHORT_RUN, LONG_RUN);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_move_is_futile_below_its_score_and_many_are_just_above),
        cmocka_unit_test(the_bound_holds_however_far_material_is_from_the_root),
        cmocka_unit_test(the_bound_holds_whatever_posq_names),
        cmocka_unit_test(castling_may_check_with_the_rook),
        cmocka_unit_test(a_guard_may_be_pinned_against_whatever_posq_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
