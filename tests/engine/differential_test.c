// The two exact engines share no code, so where they agree on positions that are made to be
// awkward, the fast one's short cuts are sound. Case n is the same on every run: to repeat one, or
// to run more, give the first case and a count as arguments.
#include <stdio.h>

#include "engine/awkward.h"
#include "engines/board/moves.h"
#include "games/sargon/compact.h"
#include "machine/machine.h"
#include "notation/fen.h"
#include "support/test.h"

enum { SHORT_RUN = 600, LONG_RUN = 100000, LEAF_BUDGET = 3000000 };

static Cases cases;

PollAnswer machine_poll(void)
{
    return THINK_ON;
}

// As deep as drawn, unless the compact engine would be long about it.
static int affordable_depth(const Position *position, int wanted)
{
    long breadth = (long)position_perft(position, 1) / 3 +
                   2 * count_squares(occupied_squares(position)) / 3 +
                   4 * count_squares(position->kinds[QUEEN]);
    int depth = 1;
    for (long leaves = breadth * breadth; depth < wanted && leaves < LEAF_BUDGET; depth++)
        leaves *= breadth / 2 + 1;
    return depth;
}

TEST(both_engines_give_the_same_move_and_score)
{
    // Tables small enough to overflow; the threaded engine also runs the other kernels.
    Engine engines[] = {engine_open(1 << 20, 1), engine_open(1 << 12, 2)};
    for (long number = cases.first; number < cases.end; number++) {
        exact_use_kernel(engines[1].exact, number / 6 % 2 ? BMI2_CODE : PORTABLE_CODE);
        Position position = awkward_position(&engines[0], number);
        int depth = affordable_depth(&position, 1 + (int)(number % 7));
        Diagram diagram;
        position_to_diagram(&position, &diagram);
        ChessAnswer expected;
        compact_search(&(ChessRequest){.diagram = &diagram, .depth = (uint8_t)depth}, &expected);
        for (int i = 0; i < 2; i++) {
            ExactResult found =
                engine_search(&engines[i], &position, (ExactRequest){.depth = depth});
            if (found.move == expected.move && found.score == expected.score)
                continue;
            char fen[FEN_SIZE];
            fen_write(&position, fen);
            fail_msg("case %ld, %s, depth %d, %d threads: move %o scores %d, not %o and %d", number,
                     fen, depth, i + 1, found.move, found.score, expected.move, expected.score);
        }
    }
    engine_close(&engines[0]);
    engine_close(&engines[1]);
}

int main(int argc, char **argv)
{
    cases = cases_asked(argc, argv, SHORT_RUN, LONG_RUN);
    const struct CMUnitTest tests[] = {cmocka_unit_test(both_engines_give_the_same_move_and_score)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
