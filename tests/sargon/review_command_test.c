// `sargon review`, as a user runs it.
#include <string.h>

#include "sargon/child.h"
#include "support/test.h"

#define REVIEW   "sargon review -"
#define ONE_LINE " | tr '\\n' ' '"
#define FOOL     "[FEN \"rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2\"]\n"

TEST(an_error_gets_a_glyph_a_cause_and_a_line_and_nothing_is_lost)
{
    Outcome outcome = child_run(REVIEW ONE_LINE, FOOL "2. g4!! $14 {brave} (2. d3! d5) Qh4# 0-1");
    assert_contains(outcome.out, "2. g4 $4 ");
    assert_contains(outcome.out, "{[%eval #-1]} {A blunder: winning chances fall from 4");
    assert_contains(outcome.out, "% to 0%. This allows Qh4#, which is mate.}");
    assert_contains(outcome.out, "$14");
    assert_contains(outcome.out, "{brave} (2. d3 $1 d5) (2. ");
    assert_contains(outcome.out, "{Better: -0.");
    assert_contains(outcome.out, "Qh4# {White: accuracy 1");
    assert_contains(outcome.out, "0 inaccuracies, 0 mistakes, 1 blunder. Black: accuracy 100%, ");
    assert_null(strstr(outcome.out, "$3"));
}

TEST(a_mate_is_counted_from_after_the_move)
{
    Outcome outcome =
        child_run(REVIEW ONE_LINE,
                  "[FEN \"4r1k1/4r3/8/8/8/8/5PPP/3R2K1 b - - 0 1\"] 1... Re1+ 2. Rxe1 Rxe1#");
    assert_int_equal(count_of(outcome.out, "[%eval #-1]"), 2);
    assert_int_equal(count_of(outcome.out, "[%eval "), 2);
}

TEST(the_output_is_pgn_with_the_opening_for_any_number_of_threads)
{
    const char *games = "1. e4 c5 *\n[Event \"No moves\"] *\n";
    assert_same_output(REVIEW " --threads 1", REVIEW " --threads 3", games);
    Outcome outcome = child_run(REVIEW " | PATH=$PATH:/usr/games pgn-extract -s", games);
    assert_string_equal(outcome.errors, "");
    assert_contains(outcome.out, "[Opening \"Sicilian Defence\"]");
    assert_int_equal(count_of(outcome.out, "[Event "), 2);
}

TEST(bad_input_is_named_and_the_rest_is_reviewed)
{
    Outcome outcome = child_run(REVIEW, "1. e4 e4 *\n\n[Event \"Good\"]\n1. d4 *\n");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.errors, "standard input:1: move 1... e4");
    assert_contains(outcome.out, "1. d4 {[%eval ");
    assert_contains(child_run(REVIEW, "k7/8/8/8/8/8/8/KR6 w - -\n").errors, "holds positions");
    assert_contains(child_run(REVIEW, "").errors, "standard input: found no game");
    assert_contains(child_run("sargon review absent.pgn", "").errors, "absent.pgn: ");
    assert_int_equal(child_run("sargon review", "").status, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_error_gets_a_glyph_a_cause_and_a_line_and_nothing_is_lost),
        cmocka_unit_test(a_mate_is_counted_from_after_the_move),
        cmocka_unit_test(the_output_is_pgn_with_the_opening_for_any_number_of_threads),
        cmocka_unit_test(bad_input_is_named_and_the_rest_is_reviewed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
