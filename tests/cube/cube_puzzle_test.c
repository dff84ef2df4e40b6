// The cube's puzzles.
#include <string.h>

#include "cube/rows.h"
#include "engines/cube/puzzle.h"
#include "engines/cube/search.h"
#include "games/cube/theory.h"
#include "support/test.h"

static uint64_t memory[CUBE_SOLVER_BYTES / sizeof(uint64_t)];

static CubeSolver *new_solver(size_t bytes)
{
    return cube_solver_create(memory, bytes, NULL, NULL);
}

static Cube position_of(const CubePuzzle *puzzle, int grade)
{
    Cube game;
    cube_init(&game);
    game.options.human_first = true;
    cube_begin(&game, 0);
    for (int i = 0; i < CUBE_PUZZLE_MARKS(grade); i++)
        assert_true(cube_apply(&game, puzzle->moves[i]));
    assert_int_equal(game.side, CUBE_O);
    return game;
}

// Plain minimax, which shares nothing with the solver. O's lines less X's.
static int minimax(uint8_t *cells, uint8_t side)
{
    int best = CUBE_LINES + 1;
    for (int cell = 0; cell < CUBE_CELLS; cell++) {
        if (cells[cell] != CUBE_EMPTY)
            continue;
        cells[cell] = side;
        const int margin = minimax(cells, CUBE_OTHER(side));
        cells[cell] = CUBE_EMPTY;
        if (best > CUBE_LINES || (side == CUBE_O ? margin > best : margin < best))
            best = margin;
    }
    return best <= CUBE_LINES ? best : cube_score(cells, CUBE_O) - cube_score(cells, CUBE_X);
}

static int margin_after(CubeSolver *solver, Cube game, uint8_t cell, bool by_minimax)
{
    CubeSolution solution;
    assert_true(cube_apply(&game, cell));
    if (by_minimax)
        return minimax(game.cells, CUBE_X);
    assert_true(cube_solve(solver, game.cells, CUBE_X, &solution));
    return -solution.margin;
}

TEST(the_answer_wins_and_no_other_move_does)
{
    CubeSolver *solver = new_solver(sizeof memory);
    for (int grade = 1; grade <= CUBE_PUZZLE_GRADES; grade++) {
        for (int seed = 0; seed < (FULL_RUN ? 2000 : 40); seed++) {
            CubePuzzle puzzle;
            cube_make_puzzle(solver, grade, (uint16_t)seed, &puzzle);
            const Cube game = position_of(&puzzle, grade);
            assert_int_equal(game.cells[puzzle.answer], CUBE_EMPTY);
            for (uint8_t cell = 0; cell < CUBE_CELLS; cell++)
                if (game.cells[cell] == CUBE_EMPTY)
                    assert_int_equal(margin_after(solver, game, cell, grade == 1) > 0,
                                     cell == puzzle.answer);
        }
    }
}

TEST(above_grade_1_the_heaviest_cell_is_no_safe_guess)
{
    CubeSolver *solver = new_solver(sizeof memory);
    for (int grade = 2; grade <= CUBE_PUZZLE_GRADES; grade++) {
        for (uint16_t seed = 0; seed < 30; seed++) {
            CubePuzzle puzzle;
            uint8_t weights[CUBE_CELLS];
            int rivals = 0;
            cube_make_puzzle(solver, grade, seed, &puzzle);
            const Cube game = position_of(&puzzle, grade);
            cube_weigh(game.cells, weights);
            for (int cell = 0; cell < CUBE_CELLS; cell++)
                rivals += game.cells[cell] == CUBE_EMPTY && cell != puzzle.answer &&
                          weights[cell] >= weights[puzzle.answer] + (grade == 3);
            assert_true(rivals > 0);
        }
    }
}

TEST(a_seed_gives_its_own_puzzle_whatever_the_solver_did_before)
{
    enum { SEEDS = 12 };
    for (int grade = 1; grade <= CUBE_PUZZLE_GRADES; grade++) {
        const size_t marks = (size_t)CUBE_PUZZLE_MARKS(grade);
        CubePuzzle puzzles[SEEDS], again;
        CubeSolver *solver = new_solver(sizeof memory);
        for (int seed = 0; seed < SEEDS; seed++)
            cube_make_puzzle(solver, grade, (uint16_t)seed, &puzzles[seed]);
        for (int seed = 0; seed < SEEDS; seed++) {
            cube_make_puzzle(new_solver(CUBE_SOLVER_LEAST_BYTES), grade, (uint16_t)seed, &again);
            assert_int_equal(again.answer, puzzles[seed].answer);
            for (int other = 0; other < SEEDS; other++)
                assert_int_equal(memcmp(again.moves, puzzles[other].moves, marks) == 0,
                                 other == seed);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_answer_wins_and_no_other_move_does),
        cmocka_unit_test(above_grade_1_the_heaviest_cell_is_no_safe_guess),
        cmocka_unit_test(a_seed_gives_its_own_puzzle_whatever_the_solver_did_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
