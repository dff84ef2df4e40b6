// Some drift needs ten plies to show: both sides must queen, and a branch must come after that. So
// the compact engine is built to go deeper than it does on a Z80, and both search sparse endings.
// To repeat a case, or to run more, give the first and a count as arguments.
#include <stdio.h>

#include "engine/awkward.h"
#include "games/sargon/compact.h"
#include "machine/machine.h"
#include "notation/fen.h"
#include "support/test.h"

enum { LEAST_DEPTH = 8, DEPTHS = COMPACT_MAX_DEPTH - LEAST_DEPTH + 1 };
enum { SHORT_RUN = DEPTHS, LONG_RUN = 100 * DEPTHS, SHORT_NODES = 20000, LONG_NODES = 400000 };

static Cases cases;

PollAnswer machine_poll(void)
{
    return THINK_ON;
}

static bool is_over_budget(void *context, uint64_t nodes)
{
    (void)context;
    return nodes > (FULL_RUN ? LONG_NODES : SHORT_NODES);
}

// The first of this case's endings that is neither a forced mate, which ends the search early, nor
// too much for the compact engine.
static Position affordable_ending(const Engine *engine, long number, int depth, ExactResult *result)
{
    const ExactRequest request = {.depth = depth, .hooks.should_stop = is_over_budget};
    for (long draw = number << 12;; draw++) {
        const Position position = awkward_ending(draw);
        if (exact_search(engine->exact, &position, &request, result) &&
            result->score != SCORE_MATE && result->score != SCORE_MATED)
            return position;
    }
}

TEST(both_engines_agree_at_depths_8_to_12)
{
    Engine alone = engine_open(1 << 22, 1), together = engine_open(1 << 20, 2);
    exact_use_kernel(together.exact, PORTABLE_CODE);
    for (long number = cases.first; number < cases.end; number++) {
        const int depth = LEAST_DEPTH + (int)(number % DEPTHS);
        ExactResult found[2];
        const Position position = affordable_ending(&alone, number, depth, &found[0]);
        found[1] = engine_search(&together, &position, (ExactRequest){.depth = depth});
        Diagram diagram;
        ChessAnswer expected;
        char fen[FEN_SIZE];
        position_to_diagram(&position, &diagram);
        compact_search(&(ChessRequest){.diagram = &diagram, .depth = (uint8_t)depth}, &expected);
        fen_write(&position, fen);
        for (int i = 0; i < 2; i++)
            if (found[i].move != expected.move || found[i].score != expected.score)
                fail_msg("case %ld, %s, depth %d, %d threads: move %o scores %d, not %o and %d",
                         number, fen, depth, i + 1, found[i].move, found[i].score, expected.move,
                         expected.score);
    }
    engine_close(&alone);
    engine_close(&together);
}

int main(int argc, char **argv)
{
    cases = cases_asked(argc, argv, SHORT_RUN, LONG_RUN);
    const struct CMUnitTest tests[] = {cmocka_unit_test(both_engines_agree_at_depths_8_to_12)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
