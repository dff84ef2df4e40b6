// `sargon perft` and `sargon bench`, as a user runs them.
#include "sargon/child.h"
#include "support/test.h"

TEST(perft_ends_with_its_count)
{
    assert_string_equal(child_run("sargon perft 0", "").out, "1\n");
    assert_string_equal(child_run("sargon perft 4 | tail -n 1", "").out, "197281\n");
    assert_string_equal(child_run("sargon perft 1 8/P7/8/8/8/8/r7/K6k w - -", "").out,
                        "a1a2: 1\na1b1: 1\n2\n");
    assert_string_equal(child_run("sargon perft 1 '8/P7/8/8/8/8/8/K6k w' | tail -n 1", "").out,
                        "7\n");
    Outcome outcome = child_run("sargon perft 1 '8/8 w'", "");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.errors, "illegal FEN: the board has fewer than 8 ranks");
    assert_int_equal(child_run("sargon perft deep", "").status, 2);
}

TEST(bench_does_the_same_work_each_time)
{
    const char *bench = "sargon bench --depth 3 | sed -E 's/ [0-9]+ ms [0-9]+ nps$/ in some time/'";
    assert_same_output(bench, bench, "");
    assert_contains(child_run(bench, "").out, " nodes in some time\n");
}

// A change to the search's order or pruning changes this count; its commit says why.
TEST(bench_has_its_known_node_count)
{
    assert_contains(child_run("sargon bench", "").out, "\n482175 nodes ");
}

// So does a change to its weights. Then the rated opponents need measuring again.
TEST(the_improved_style_has_its_known_node_count)
{
    assert_contains(child_run("sargon bench --style improved --depth 10", "").out,
                    "\n560920 nodes ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(perft_ends_with_its_count),
        cmocka_unit_test(bench_does_the_same_work_each_time),
        cmocka_unit_test(bench_has_its_known_node_count),
        cmocka_unit_test(the_improved_style_has_its_known_node_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
