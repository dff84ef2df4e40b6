// The 1978 answers from the compact engine as SDCC compiles it, where an int has 16 bits.
#include <string.h>

#include "support/test.h"
#include "support/tsv.h"
#include "z80/rig/engine.h"

typedef struct {
    int rows;
    int drifting; // rows whose answer depends on the drift of POSQ
} Tally;

static void check_row(const Tsv *table, Tally *tally)
{
    Z80Answer answer = z80_search(tsv_text(table, "fen"), tsv_number(table, "depth"), NULL);
    if (strcmp(answer.move, tsv_text(table, "best")) != 0 ||
        answer.score != tsv_number(table, "score"))
        fail_msg("%s:%d: the Z80 gives %s %d", table->path, table->line_number, answer.move,
                 answer.score);
    tally->rows++;
    tally->drifting += tsv_number(table, "posq") == 2;
}

// Of the rows that evaluate no more than so many positions: every `stride`th, and all that drift
// decides. A full run takes ten times as many.
static Tally check_depth(int depth, int most_points, int stride)
{
    Tally tally = {0};
    int seen = 0;
    Tsv table;
    if (FULL_RUN)
        stride = (stride + 9) / 10;
    for (tsv_open(&table, TEST_DATA "/sargon/search.tsv"); tsv_next(&table);)
        if (tsv_number(&table, "depth") == depth && tsv_number(&table, "points") <= most_points &&
            (seen++ % stride == 0 || tsv_number(&table, "posq") == 2))
            check_row(&table, &tally);
    print_message("%d rows, %d decided by drift\n", tally.rows, tally.drifting);
    return tally;
}

TEST(level_1_gives_the_answers)
{
    Tally tally = check_depth(1, 1000, 10);
    assert_true(tally.rows >= 200 && tally.drifting > 0);
}

TEST(level_2_gives_the_answers)
{
    Tally tally = check_depth(2, 400, 25);
    assert_true(tally.rows >= 50 && tally.drifting > 0);
}

TEST(level_3_gives_the_answers)
{
    assert_true(check_depth(3, 800, 25).rows >= 10);
}

TEST(level_4_gives_the_answers)
{
    assert_true(check_depth(4, 1500, 25).rows >= 3);
}

TEST(level_5_gives_the_answers)
{
    assert_true(check_depth(5, 4000, 20).rows >= 2);
}

TEST(level_6_gives_the_answers)
{
    assert_true(check_depth(6, 10000, 3).rows >= 2);
}

// The rows above are the small ones. This is a full board.
TEST(the_deepest_levels_answer_on_a_full_board)
{
    if (!FULL_RUN)
        skip();
    Tsv table;
    tsv_open(&table, TEST_DATA "/sargon/bench.tsv");
    assert_true(tsv_next(&table));
    for (int depth = 5; depth <= 6; depth++) {
        Z80Answer answer = z80_search(tsv_text(&table, "fen"), depth, NULL);
        assert_string_equal(answer.move, tsv_text(&table, depth == 5 ? "best5" : "best6"));
        assert_int_equal(answer.score, tsv_number(&table, depth == 5 ? "score5" : "score6"));
        print_message("level %d: %.0f s at 3.5 MHz\n", depth, (double)answer.tstates / 3.5e6);
    }
    fclose(table.file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(level_1_gives_the_answers),
        cmocka_unit_test(level_2_gives_the_answers),
        cmocka_unit_test(level_3_gives_the_answers),
        cmocka_unit_test(level_4_gives_the_answers),
        cmocka_unit_test(level_5_gives_the_answers),
        cmocka_unit_test(level_6_gives_the_answers),
        cmocka_unit_test(the_deepest_levels_answer_on_a_full_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
