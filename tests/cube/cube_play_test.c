// The cube's rules, the original's three levels, and the level 4 that a Z80 plays.
#include <string.h>

#include "cube/match.h"
#include "cube/rows.h"
#include "games/cube/theory.h"
#include "support/test.h"

// Three layers, with a blank between them.
static const uint8_t *board(const char *text)
{
    static uint8_t cells[CUBE_CELLS];
    for (int cell = 0; cell < CUBE_CELLS; cell++) {
        char letter = text[cell + cell / 9];
        cells[cell] = letter == 'X' ? CUBE_X : letter == 'O' ? CUBE_O : CUBE_EMPTY;
    }
    return cells;
}

static void expect_choice(const char *text, uint8_t level, const char *name, int stages)
{
    CubeChoice choice;
    cube_choose_original(board(text), level, 0, &choice);
    assert_string_equal(((char[]){CUBE_LETTER(choice.cell), CUBE_DIGIT(choice.cell), 0}), name);
    assert_int_equal(choice.stages, stages);
    assert_int_equal(choice.misses, stages - 1);
}

static bool is_straight(int a, int b, int c)
{
    for (int step = 1; step < CUBE_CELLS; step *= 3)
        if (a / step % 3 + c / step % 3 != 2 * (b / step % 3))
            return false;
    return true;
}

TEST(the_lines_are_all_the_straight_ones_in_sorted_order)
{
    uint8_t line = 0;
    for (uint8_t a = 0; a < CUBE_CELLS; a++)
        for (uint8_t b = a + 1; b < CUBE_CELLS; b++)
            for (uint8_t c = b + 1; c < CUBE_CELLS; c++)
                if (is_straight(a, b, c))
                    assert_memory_equal(cube_lines[line++], ((uint8_t[]){a, b, c}), 3);
    assert_int_equal(line, CUBE_LINES);
}

TEST(on_an_empty_cube_a_cell_weighs_its_number_of_lines)
{
    static const uint8_t layers[] = {7, 4, 7, 4, 5, 4, 7, 4, 7, 4, 5, 4, 5, 13};
    uint8_t weights[CUBE_CELLS];
    cube_weigh(board("......... ......... ........."), weights);
    assert_memory_equal(weights, layers, sizeof layers);
}

TEST(illegal_moves_change_nothing)
{
    Cube game, before;
    memset(&game, 0, sizeof game);
    cube_init(&game);
    assert_false(cube_apply(&game, 0)); // not yet in play
    cube_begin(&game, 0);
    assert_true(cube_apply(&game, 0));
    memcpy(&before, &game, sizeof game);
    assert_false(cube_apply(&game, 0));
    assert_false(cube_apply(&game, CUBE_CELLS));
    assert_false(cube_apply(&game, 0x101));
    assert_memory_equal(&game, &before, sizeof game);
}

TEST(each_stage_decides_in_its_turn)
{
    for (uint8_t level = 1; level <= 3; level++)
        expect_choice("OO....XX. ......... .........", level, "B5", 1);
    expect_choice("XX....... ....X.... ......OO.", 3, "C9", 2); // it blocks before it completes
    expect_choice("......XX. ....O.... .........", 3, "A9", 3);
    expect_choice("..X...... ....O.... .........", 3, "A1", 4);
    expect_choice("XX....... ....X.... ......OO.", 2, "A4", 2); // level 2 does neither
    expect_choice("......... ....O.... .........", 3, "A5", 5);
    expect_choice("....O.... ....O.... .........", 2, "B2", 3);
}

TEST(a_random_move_may_be_any_empty_cell_alike)
{
    const uint8_t *cells = board("O........ ....X.... .........");
    int counts[CUBE_CELLS] = {0};
    for (int seed = 0; seed < 1 << 16; seed++) {
        CubeChoice choice;
        cube_choose_original(cells, 1, (uint16_t)seed, &choice);
        assert_int_equal(choice.misses, 1);
        counts[choice.cell]++;
    }
    for (int cell = 0; cell < CUBE_CELLS; cell++) {
        if (cells[cell] == CUBE_EMPTY)
            assert_in_range(counts[cell], 2621, 2622);
        else
            assert_int_equal(counts[cell], 0);
    }
}

// The margins allow about four standard errors of so many games.
TEST(the_levels_are_as_strong_as_was_measured)
{
    static const struct {
        CubePlayer *level, *opponent;
        bool first;
        double wins, draws, margin;
    } rows[] = {
        {cube_player_level_1, cube_player_random, true, 86.2, 7.9, 3.1},
        {cube_player_level_1, cube_player_random, false, 49.4, 15.6, 0.5},
        {cube_player_level_2, cube_player_random, true, 83.0, 8.9, 2.8},
        {cube_player_level_2, cube_player_random, false, 47.8, 14.8, 0.4},
        {cube_player_level_3, cube_player_random, true, 100.0, 0.0, 7.6},
        {cube_player_level_3, cube_player_random, false, 97.3, 2.0, 5.4},
        {cube_player_level_3, cube_player_heaviest, true, 23.0, 28.2, -0.5},
        {cube_player_level_3, cube_player_heaviest, false, 0.0, 0.0, -5.4},
    };
    for (size_t i = 0; i < sizeof rows / sizeof rows[0]; i++) {
        CubeResults results = cube_match(rows[i].level, rows[i].opponent, rows[i].first, 5000);
        assert_float_equal(results.wins, rows[i].wins, 3);
        assert_float_equal(results.draws, rows[i].draws, 3);
        assert_float_equal(results.mean_margin, rows[i].margin, 0.2);
    }
}

TEST(every_paired_filling_is_a_draw_with_two_lines_a_side_or_more)
{
    for (int pattern = 0; pattern < 1 << CUBE_CENTRE; pattern++) {
        uint8_t cells[CUBE_CELLS] = {[CUBE_CENTRE] = CUBE_O};
        for (int cell = 0; cell < CUBE_CENTRE; cell++) {
            cells[cell] = pattern >> cell & 1 ? CUBE_X : CUBE_O;
            cells[CUBE_PARTNER(cell)] = CUBE_OTHER(cells[cell]);
        }
        assert_int_equal(cube_score(cells, CUBE_X), cube_score(cells, CUBE_O));
        assert_true(cube_score(cells, CUBE_X) >= 2);
    }
}

TEST(pairing_knows_when_it_is_free_bound_or_broken)
{
    assert_int_equal(cube_pairing_move(board("O........ ....O.... .......XX"), CUBE_X),
                     CUBE_ANY_CELL);
    assert_int_equal(cube_pairing_move(board(".O....... ....X.... ........."), CUBE_X), 25);
    assert_int_equal(cube_pairing_move(board("OO....... ....X.... ........."), CUBE_X),
                     CUBE_NO_CELL);
    assert_int_equal(cube_pairing_move(board("O........ ....X.... ........O"), CUBE_X),
                     CUBE_NO_CELL);
}

TEST(the_compact_level_is_exact_in_the_last_nine)
{
    Tsv table;
    CubeRow row;
    int tried = 0;
    for (cube_rows_open(&table); cube_rows_next(&table, &row);) {
        for (uint16_t seed = 0; row.filled >= 18 && seed < 4; seed++, tried++)
            if (!(row.best >> cube_choose_compact(row.cells, row.side, seed) & 1))
                fail_msg("line %d", table.line_number);
    }
    assert_true(tried > 1000);
}

TEST(the_compact_level_never_loses)
{
    CubePlayer *const opponents[] = {cube_player_random, cube_player_heaviest, cube_player_level_2,
                                     cube_choose_compact};
    for (int i = 0; i < 8; i++)
        assert_true(cube_match(cube_choose_compact, opponents[i / 2], i % 2, 500).least_margin >=
                    0);
}

TEST(the_compact_level_beats_level_3)
{
    CubeResults first = cube_match(cube_choose_compact, cube_player_level_3, true, 500);
    CubeResults second = cube_match(cube_choose_compact, cube_player_level_3, false, 500);
    print_message("first: %.0f%% won, %+.2f; second: %.0f%% won, %+.2f\n", first.wins,
                  first.mean_margin, second.wins, second.mean_margin);
    assert_true(first.least_margin >= 0 && second.least_margin >= 0);
    assert_true(first.mean_margin + second.mean_margin > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lines_are_all_the_straight_ones_in_sorted_order),
        cmocka_unit_test(on_an_empty_cube_a_cell_weighs_its_number_of_lines),
        cmocka_unit_test(illegal_moves_change_nothing),
        cmocka_unit_test(each_stage_decides_in_its_turn),
        cmocka_unit_test(a_random_move_may_be_any_empty_cell_alike),
        cmocka_unit_test(the_levels_are_as_strong_as_was_measured),
        cmocka_unit_test(every_paired_filling_is_a_draw_with_two_lines_a_side_or_more),
        cmocka_unit_test(pairing_knows_when_it_is_free_bound_or_broken),
        cmocka_unit_test(the_compact_level_is_exact_in_the_last_nine),
        cmocka_unit_test(the_compact_level_never_loses),
        cmocka_unit_test(the_compact_level_beats_level_3),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
