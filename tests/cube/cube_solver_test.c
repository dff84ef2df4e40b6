// The exact solver, and the level 4 that is built on it.
#include "cube/match.h"
#include "cube/rows.h"
#include "engines/cube/perfect.h"
#include "engines/cube/search.h"
#include "games/cube/theory.h"
#include "support/test.h"

static uint64_t memory[CUBE_SOLVER_BYTES / sizeof(uint64_t)];
static CubeSolver *solver;

static void new_solver(size_t bytes)
{
    solver = cube_solver_create(memory, bytes, NULL, NULL);
    assert_non_null(solver);
}

static void expect_row(const Tsv *table, const CubeRow *row)
{
    CubeSolution solution;
    assert_true(cube_solve(solver, row->cells, row->side, &solution));
    if (solution.margin != row->margin || solution.best != row->best)
        fail_msg("line %d: margin %d, moves %#x", table->line_number, solution.margin,
                 solution.best);
}

static CubeRow first_row_with(int filled)
{
    Tsv table;
    CubeRow row, found = {.filled = -1};
    for (cube_rows_open(&table); cube_rows_next(&table, &row);)
        if (row.filled == filled && found.filled < 0)
            found = row;
    assert_int_equal(found.filled, filled);
    return found;
}

static uint8_t perfect(const uint8_t *cells, uint8_t side, uint16_t seed)
{
    return cube_perfect_move(solver, cells, side, seed);
}

// The heaviest of the best moves, which sets no traps. It pairs while exact moves would be slow.
static uint8_t exact(const uint8_t *cells, uint8_t side, uint16_t seed)
{
    if (cube_count(cells, CUBE_EMPTY) > CUBE_CELLS - 6)
        return cube_choose_compact(cells, side, seed);
    CubeSolution solution;
    uint8_t weights[CUBE_CELLS], ranking[CUBE_CELLS];
    cube_solve(solver, cells, side, &solution);
    cube_weigh(cells, weights);
    cube_rank_cells(cells, weights, seed, ranking);
    int place = 0;
    while (!(solution.best >> ranking[place] & 1))
        place++;
    return ranking[place];
}

TEST(the_reference_rows)
{
    Tsv table;
    CubeRow row;
    int rows = 0;
    new_solver(sizeof memory);
    for (cube_rows_open(&table); cube_rows_next(&table, &row); rows++)
        if (FULL_RUN || row.filled == 0 || row.filled >= 8 || (row.filled >= 5 && rows % 10 == 0))
            expect_row(&table, &row);
    assert_int_equal(rows, 1518);
}

TEST(the_least_memory_gives_the_same_answers)
{
    Tsv table;
    CubeRow row;
    assert_null(cube_solver_create(memory, CUBE_SOLVER_LEAST_BYTES - 1, NULL, NULL));
    new_solver(CUBE_SOLVER_LEAST_BYTES);
    for (cube_rows_open(&table); cube_rows_next(&table, &row);)
        if (row.filled >= 12)
            expect_row(&table, &row);
}

TEST(a_full_cube_has_its_margin_and_no_moves)
{
    uint8_t cells[CUBE_CELLS];
    for (int cell = 0; cell < CUBE_CELLS; cell++)
        cells[cell] = cell <= CUBE_CENTRE ? CUBE_X : CUBE_O;
    CubeSolution solution;
    new_solver(sizeof memory);
    assert_true(cube_solve(solver, cells, CUBE_O, &solution));
    assert_int_equal(solution.margin, cube_score(cells, CUBE_O) - cube_score(cells, CUBE_X));
    assert_int_equal(solution.best, 0);
}

static bool stop_when_counted_out(void *polls_left)
{
    return --*(int *)polls_left == 0;
}

TEST(a_stopped_search_leaves_nothing_false_behind)
{
    CubeRow row = first_row_with(5);
    CubeSolution solution;
    int polls_left = 1;
    solver = cube_solver_create(memory, sizeof memory, stop_when_counted_out, &polls_left);
    assert_false(cube_solve(solver, row.cells, row.side, &solution));
    polls_left = -1;
    assert_true(cube_solve(solver, row.cells, row.side, &solution));
    assert_int_equal(solution.margin, row.margin);
    assert_int_equal(solution.best, row.best);
    polls_left = 1;
    assert_int_equal(row.cells[perfect(row.cells, row.side, 0)], CUBE_EMPTY);
    assert_int_equal(polls_left, 0);
}

TEST(level_4_is_exactly_best_from_six_cells_on)
{
    Tsv table;
    CubeRow row;
    new_solver(sizeof memory);
    cube_rows_open(&table);
    for (int rows = 0; cube_rows_next(&table, &row); rows++)
        if (row.filled >= 6 && (FULL_RUN || rows % 20 == 0) &&
            !(row.best >> perfect(row.cells, row.side, (uint16_t)rows) & 1))
            fail_msg("line %d", table.line_number);
}

TEST(level_4_never_loses_and_beats_level_3)
{
    new_solver(sizeof memory);
    int games = FULL_RUN ? 50 : 2;
    CubeResults first = cube_match(perfect, cube_player_level_3, true, games);
    CubeResults second = cube_match(perfect, cube_player_level_3, false, games);
    print_message("first: %.0f%% won, %+.2f; second: %.0f%% won, %+.2f\n", first.wins,
                  first.mean_margin, second.wins, second.mean_margin);
    assert_true(first.mean_margin > 0);
    assert_true(first.least_margin >= 0 && second.least_margin >= 0);

    CubePlayer *const opponents[] = {cube_player_random, cube_player_heaviest, exact};
    for (int i = 0; i < 6; i++)
        assert_true(cube_match(perfect, opponents[i / 2], i % 2, games / 2).least_margin >= 0);
}

TEST(exact_play_does_no_better_than_draw_with_the_compact_level)
{
    new_solver(sizeof memory);
    for (int first = 0; first <= 1; first++)
        assert_int_equal(
            cube_match(cube_choose_compact, exact, first, FULL_RUN ? 100 : 3).least_margin, 0);
}

// Only the choice among best moves tells the two apart, so any gain is the traps' doing.
TEST(traps_win_more_than_plain_best_moves)
{
    Tsv table;
    CubeRow row;
    int gain = 0;
    new_solver(1 << 18);
    for (cube_rows_open(&table); cube_rows_next(&table, &row);) {
        for (int traps = 0; row.filled >= 12 && row.filled <= 18 && traps <= 1; traps++) {
            CubeRow after = row;
            CubeSolution solution;
            uint8_t other = CUBE_OTHER(row.side);
            after.cells[(traps ? perfect : exact)(row.cells, row.side, 0)] = row.side;
            after.cells[cube_player_heaviest(after.cells, other, 0)] = other;
            cube_solve(solver, after.cells, row.side, &solution);
            gain += traps ? solution.margin : -solution.margin;
        }
    }
    assert_true(gain > 0);
}

TEST(the_lower_levels_are_the_originals)
{
    Cube game = {.options.level = 3};
    CubeOpponent opponent;
    CubeChoice choice;
    new_solver(sizeof memory);
    cube_full_opponent(&opponent, solver);
    cube_begin(&game, 0);
    game.cells[CUBE_CENTRE] = CUBE_O;
    opponent.choose(opponent.context, &game, &choice);
    assert_int_equal(opponent.levels, 4);
    assert_int_equal(choice.misses, 4);
    assert_int_equal(choice.cell, 4);
    assert_int_equal(cube_move_at_level(solver, game.cells, 3, 0), 4);
}

TEST(the_values_of_moves_agree_with_the_reference_rows)
{
    new_solver(sizeof memory);
    Tsv table;
    CubeRow row;
    int rows = 0, margin;
    uint8_t best;
    for (cube_rows_open(&table); cube_rows_next(&table, &row);) {
        if (row.filled < (FULL_RUN ? 6 : 12))
            continue;
        rows++;
        assert_true(cube_find_best(solver, row.cells, row.side, &best, &margin));
        assert_int_equal(margin, row.margin);
        assert_true(row.best >> best & 1);
        for (uint8_t cell = 0; cell < CUBE_CELLS; cell++) {
            if (row.cells[cell] != CUBE_EMPTY)
                continue;
            assert_true(cube_value_move(solver, row.cells, row.side, cell, &margin));
            assert_true(row.best >> cell & 1 ? margin == row.margin : margin < row.margin);
        }
    }
    assert_true(rows > 500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reference_rows),
        cmocka_unit_test(the_least_memory_gives_the_same_answers),
        cmocka_unit_test(a_full_cube_has_its_margin_and_no_moves),
        cmocka_unit_test(a_stopped_search_leaves_nothing_false_behind),
        cmocka_unit_test(level_4_is_exactly_best_from_six_cells_on),
        cmocka_unit_test(level_4_never_loses_and_beats_level_3),
        cmocka_unit_test(exact_play_does_no_better_than_draw_with_the_compact_level),
        cmocka_unit_test(traps_win_more_than_plain_best_moves),
        cmocka_unit_test(the_lower_levels_are_the_originals),
        cmocka_unit_test(the_values_of_moves_agree_with_the_reference_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
