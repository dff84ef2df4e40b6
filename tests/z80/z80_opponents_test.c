// Tic-tac-toe's level 3 and the cube's level 4 on a Z80: the native moves, each within five seconds
// of a Spectrum's time.
#include <string.h>

#include "games/cube/opponent.h"
#include "games/tictactoe/opponent.h"
#include "machine/random.h"
#include "support/test.h"
#include "support/tsv.h"
#include "z80/rig/probe.h"
#include "z80/rig/spectrum.h"

enum { MOST_SECONDS = 5 };

typedef struct {
    int moves;
    uint64_t slowest;
    long deepest_stack;
} Worst;

static void check_move(bool cube, const uint8_t *cells, uint8_t side, Worst *worst)
{
    uint16_t seed = (uint16_t)(++worst->moves * 40503);
    Cpm *probe = probe_open(cube ? "cube_move" : "tictactoe_move");
    probe_set(probe, "_asked_cells", cells, cube ? CUBE_CELLS : TICTACTOE_CELLS);
    probe_set(probe, "_asked_side", &side, 1);
    probe_set(probe, "_asked_seed", &seed, 2);
    uint64_t taken = probe_run(probe, cube ? "_cube_choose_compact" : "_tictactoe_best_move", NULL);
    assert_int_equal(probe_byte(probe, "_answered_cell"),
                     cube ? cube_choose_compact(cells, side, seed)
                          : tictactoe_best_move(cells, side, seed, 0));
    if (taken > worst->slowest)
        worst->slowest = taken;
    if (probe->cpu.deepest_stack > worst->deepest_stack)
        worst->deepest_stack = probe->cpu.deepest_stack;
    cpm_close(probe);
}

static void judge(const Worst *worst)
{
    print_message("%d moves: at most %.2f s and %ld bytes of stack\n", worst->moves,
                  (double)worst->slowest / SPECTRUM_HERTZ, worst->deepest_stack);
    assert_true(worst->moves >= 50);
    assert_true(worst->slowest <= (uint64_t)MOST_SECONDS * SPECTRUM_HERTZ);
}

// The search is longest on the emptiest boards, so all of those are tried.
TEST(tictactoe_level_3_answers_in_time)
{
    Worst worst = {0};
    Tsv table;
    for (tsv_open(&table, TEST_DATA "/tictactoe-moves.tsv"); tsv_next(&table);) {
        const char *board = tsv_text(&table, "board");
        uint8_t cells[TICTACTOE_CELLS];
        int marks = 0;
        for (int i = 0; i < TICTACTOE_CELLS; i++) {
            cells[i] = board[i] == 'X'   ? TICTACTOE_X
                       : board[i] == 'O' ? TICTACTOE_O
                                         : TICTACTOE_EMPTY;
            marks += cells[i] != TICTACTOE_EMPTY;
        }
        if (tsv_number(&table, "difficulty") == 1 && (marks <= 2 || FULL_RUN))
            check_move(false, cells, TICTACTOE_O, &worst);
    }
    judge(&worst);
}

// Random marks, down to the nine empty cells where the search begins; and a few with more.
TEST(cube_level_4_answers_in_time)
{
    Worst worst = {0};
    const uint16_t trials = FULL_RUN ? 2000 : 120;
    for (uint16_t trial = 0; trial < trials; trial++) {
        uint8_t cells[CUBE_CELLS] = {CUBE_EMPTY};
        uint8_t side = trial % 2 ? CUBE_X : CUBE_O;
        uint16_t draws = 0;
        for (int marks = trial < 18 ? trial : 18; marks > 0; marks--, side = CUBE_OTHER(side)) {
            uint8_t cell;
            do
                cell = random_below(trial, draws++, CUBE_CELLS);
            while (cells[cell] != CUBE_EMPTY);
            cells[cell] = side;
        }
        check_move(true, cells, side, &worst);
    }
    judge(&worst);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tictactoe_level_3_answers_in_time),
        cmocka_unit_test(cube_level_4_answers_in_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
