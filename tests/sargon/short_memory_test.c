// Under any cap on memory that lets it start, each command does its work or says why it cannot.
#include <stdio.h>

#include "sargon/child.h"
#include "support/test.h"

static Outcome run_capped(int kilobytes, const char *command, const char *input)
{
    char line[256];
    snprintf(line, sizeof line, "ulimit -v %d; %s", kilobytes, command);
    return child_run(line, input);
}

// Raises the cap until the command succeeds.
static void assert_ends_cleanly(const char *command, const char *input, const char *answer)
{
    enum { STEP = 500, AMPLE = 100000 };
    int refusals = 0, cap = STEP;
    while (cap < AMPLE && run_capped(cap, "sargon --version", "").status != 0)
        cap += STEP;
    for (; cap < AMPLE; cap += STEP) {
        Outcome outcome = run_capped(cap + STEP, command, input);
        if (outcome.status == 0) {
            assert_contains(outcome.out, answer);
            assert_true(refusals > 0);
            return;
        }
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.errors, "sargon: ");
        refusals++;
    }
    fail_msg("%s never succeeded", command);
}

TEST(the_engine)
{
    assert_ends_cleanly("sargon --threads 3", "position startpos moves b1c3\ngo\n", "bestmove ");
    assert_ends_cleanly("sargon --style improved", "go depth 2\n", "bestmove ");
}

TEST(the_commands)
{
    assert_ends_cleanly("sargon analyse --threads 3 -", "1. e4 e5 *\n", "1... e5 {[%eval ");
    assert_ends_cleanly("sargon analyse -", "6k1/5ppp/8/8/8/8/8/R3K3 w\n", "Ra8#");
    assert_ends_cleanly("sargon explain --depth 2", "", "Expected replies");
    assert_ends_cleanly("sargon bench --depth 2", "", " nodes ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_engine),
        cmocka_unit_test(the_commands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
