// `sargon analyse`, as a user runs it.
#include "sargon/child.h"
#include "support/test.h"

#define ANALYSE     "sargon analyse --depth 2 -"
#define PGN_EXTRACT "PATH=$PATH:/usr/games pgn-extract"

#define ANNOTATED                                                                                  \
    "[Event \"Café \\\"{Noir}\\\"\"]\n[White \"O'Neil\"]\n[ECO \"A00\"]\n\n"                      \
    "{start} 1. f3?! {weak} (1. e4 e5 (1... c5 2. Nf3) 2. Nf3) 1... e5 2. g4 Qh4# 0-1\n"

#define TESTS                                                                                      \
    "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#; id \"back rank\";\n"                                   \
    "6k1/5ppp/8/8/8/8/8/R3K3 w - - am Ra8#;\n"                                                     \
    "R5k1/5ppp/8/8/8/8/8/4K3 b - - 17 44\n"

TEST(a_game_gains_scores_and_choices_and_loses_nothing)
{
    Outcome outcome = child_run(ANALYSE " | tr '\\n' ' '", ANNOTATED);
    assert_contains(outcome.out, "[Event \"Café \\\"{Noir}\\\"\"]");
    assert_contains(outcome.out, "[Annotator \"SARGON, 1978 style, 2 plies\"] [ECO \"A00\"]");
    assert_contains(outcome.out, "{start} 1. f3 $6 {[%eval ");
    assert_contains(outcome.out, "]} {weak} (1. e4 e5 (1... c5 2. Nf3) 2. Nf3) (1. ");
    assert_contains(outcome.out, "2. g4 {[%eval #-1]} (2. ");
    assert_contains(outcome.out, ") 2... Qh4# 0-1");
    assert_int_equal(count_of(outcome.out, "[%eval "), 3);
}

TEST(scores_are_from_whites_side)
{
    Outcome outcome =
        child_run(ANALYSE, "[FEN \"3qk3/8/8/8/8/8/P7/K7 w - - 0 30\"] 30. Kb1 Ke7 31. Kb2 *");
    assert_int_equal(count_of(outcome.out, "[%eval -"), 3);
}

TEST(pgn_extract_accepts_the_output)
{
    Outcome outcome = child_run(ANALYSE " | " ANALYSE " | " PGN_EXTRACT " -s -C -N -V", ANNOTATED
                                "1. b3 e5 ± ; a } b\n(1... -- 2. Bb2) 2. Bb2 ($142 2. Z0 d5) *\n"
                                "[Event \"None\"] {only words} *\n");
    assert_string_equal(outcome.errors, "");
    assert_contains(outcome.out, "1. f3 e5 2. g4 Qh4# 0-1");
    assert_contains(outcome.out, "1. b3 e5 2. Bb2 *");
    assert_int_equal(count_of(outcome.out, "[Event "), 3);
}

TEST(positions_get_a_line_each_and_a_tally)
{
    Outcome outcome = child_run(ANALYSE, TESTS);
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.out, "a1a8\tRa8#\t#1\t255\tsolved\tback rank\n"
                                     "a1a8\tRa8#\t#1\t255\tmissed\t-\n"
                                     "0000\t-\t#0\t-\t-\t-\n"
                                     "Solved 1 of 2\n");
    outcome = child_run("sargon analyse --style improved --movetime 20 -", TESTS);
    assert_contains(outcome.out, "a1a8\tRa8#\t#1\t-\tsolved");
}

TEST(how_a_file_was_saved_makes_no_difference)
{
    static const char *const ways[] = {
        "sed 's/$/\\r/' | " ANALYSE,
        "tr '\\n' '\\r' | " ANALYSE,
        "sed G | " ANALYSE,
        "sed 's/^/  /; s/$/\\t/' | " ANALYSE,
        "sed 's/ /\xC2\xA0/g' | " ANALYSE,
        "iconv -f UTF-8 -t UTF-16 | " ANALYSE,
        "iconv -f UTF-8 -t UTF-16BE | " ANALYSE,
        "iconv -f UTF-8 -t LATIN1 | " ANALYSE,
        "{ echo From the club page; echo; cat; } | " ANALYSE,
    };
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        assert_same_output(ANALYSE, ways[i], ANNOTATED);
        assert_same_output(ANALYSE, ways[i], TESTS);
    }
}

// pgn-extract gives the main line that it finds in the output.
TEST(games_that_break_other_readers_are_read)
{
    static const char *const cases[][3] = {
        {"\xEF\xBB\xBF[Event \"First\"]\r\n\r\n1. c4 e5 *\r\n", "1. c4 e5 *", "[Event \"First\"]"},
        {"[Event \"Caf\xE9\"]\n\n1. c4 {d\xE9"
         "but} e5 *",
         "1. c4 e5 *", "[Event \"Café\"]"},
        {"1. c4 {d\xE9"
         "but} e5 *",
         "1. c4 e5 *", "{début}"},
        {"1. g3 d5 2. Bg2 Nc6 3. Nf3 Bf5 4. 0-0 Qd7 5. d3 0-0-0 0-1",
         "1. g3 d5 2. Bg2 Nc6 3. Nf3 Bf5 4. O-O Qd7 5. d3 O-O-O 0-1", "[Result \"0-1\"]"},
        {"1. b3 (1. g3 g6 (1... h5 {odd :)} 2. h4) 2. Bg2) 1... e5 2. Bb2 *", "1. b3 e5 2. Bb2 *",
         "{odd :)}"},
        {"{start} 1. b3 {[%eval -0.1]} {[%clk 0:02:59]} 1... e5?! $6 {[%clk 0:02:58]} 2. Bb2 *",
         "1. b3 e5 2. Bb2 *", "{[%oldeval -0.1]} {[%clk 0:02:59]}"},
        {"1. b3 e5 ± 2. Bb2 = Nc6 *", "1. b3 e5 2. Bb2 Nc6 *", "$16"},
        {"[Event \"A\"]\n\n1. b3 e5 2. Bb2", "1. b3 e5 2. Bb2 *", "[Result \"*\"]"},
        {"[Event \"A\"]\n\n\n\n1. b3 e5 *", "1. b3 e5 *", "[Event \"A\"]"},
        {"[FEN \"4k3/p7/8/8/8/8/7P/4K3 b - - 0 30\"]\n\n30... a5 31. h4 *", "30... a5 31. h4 *",
         "[FEN \"4k3/p7/8/8/8/8/7P/4K3 b - - 0 30\"]"},
        {"1. b3 e5 (1... -- 2. Bb2) 2. Bb2 (2. Z0 d5) *", "1. b3 e5 2. Bb2 *", "(1... -- 2. Bb2)"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_equal(child_run(ANALYSE, cases[i][0]).status, 0);
        assert_contains(child_run(ANALYSE " | tr '\\n' ' '", cases[i][0]).out, cases[i][2]);
        Outcome outcome =
            child_run(ANALYSE " | " PGN_EXTRACT " -s -C -N -V --notags | tr -d '\\n'", cases[i][0]);
        assert_string_equal(outcome.errors, "");
        assert_string_equal(outcome.out, cases[i][1]);
    }
}

// The Improved style shows them, since it knows the fifty-move rule.
TEST(the_counters_of_a_position_are_heeded)
{
    const char *improved = ANALYSE " --style improved | cut -f 3";
    assert_string_not_equal(child_run(improved, "4k3/8/8/8/8/8/8/3QK3 w - - 17 44").out, "0.00\n");
    assert_string_equal(child_run(improved, "4k3/8/8/8/8/8/8/3QK3 w - - 99 144").out, "0.00\n");
    assert_same_output(ANALYSE, "sed 's/17 44/hmvc 17; fmvn 44;/' | " ANALYSE,
                       "4k3/8/8/8/8/8/7P/4K3 w - - 17 44");
}

#define MANY_POSITIONS "tail -n +2 '" TEST_DATA "/sargon/search.tsv' | head -n 300 | cut -f 1 | "
#define LONG_GAME      "yes 'Nf3 Nf6 Ng1 Ng8' | head -n 150 | "

TEST(threads_make_no_difference)
{
    assert_same_output(MANY_POSITIONS ANALYSE " --threads 1", MANY_POSITIONS ANALYSE " --threads 5",
                       "");
    assert_same_output(MANY_POSITIONS ANALYSE " --style improved --threads 1",
                       MANY_POSITIONS ANALYSE " --style improved --threads 3", "");
    assert_same_output(LONG_GAME ANALYSE " --threads 1", LONG_GAME ANALYSE " --threads 3", "");
    assert_int_equal(count_of(child_run(LONG_GAME ANALYSE, "").out, "[%eval "), 600);
}

TEST(its_answers_are_those_of_1978)
{
#define DEPTH_2 "awk -F '\\t' '$2 == 2' '" TEST_DATA "/sargon/search.tsv' | "
    assert_same_output(DEPTH_2 "cut -f 3,4", DEPTH_2 "cut -f 1 | " ANALYSE " | cut -f 1,4", "");
}

TEST(bad_input_is_named_and_the_rest_is_read)
{
    Outcome outcome = child_run(ANALYSE " /no/such.pgn /", "\n1. b3 Ke7 2. Bb2 *\n\n1. c4 *\n");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.errors, "sargon: standard input:2: move 1... Ke7: ");
    assert_contains(outcome.errors, "sargon: /no/such.pgn: No such file");
    assert_contains(outcome.errors, "sargon: /: Is a directory");
    assert_contains(outcome.out, "1. c4 {");
    assert_int_equal(count_of(outcome.out, "[Event "), 1);

    outcome = child_run(ANALYSE, "8/8/8/8/8/8/8/8 w - -\n" TESTS);
    assert_int_equal(outcome.status, 1);
    assert_string_equal(outcome.errors, "sargon: standard input:1: White has no king\n");
    assert_contains(outcome.out, "Solved 1 of 2");
    assert_contains(child_run(ANALYSE, "Dear sir,\n").errors, "found no game");
    assert_int_equal(child_run("sargon analyse", "").status, 2);
}

TEST(endless_input_is_refused_in_little_memory)
{
#define CAPPED " | (ulimit -v 100000; " ANALYSE " --threads 1)"
    static const char *const cases[][2] = {
        {"cat /dev/zero" CAPPED, "not a text file"},
        {"tr '\\0' x </dev/zero" CAPPED, "longer than 16 million"},
        {"{ echo 1. e4; yes '(1. d4 {so that the lines are not too short}'; }" CAPPED, "255 deep"},
        {"{ echo '1. e4 {'; yes; }" CAPPED, "comment is not closed"},
        {"yes '[Tag \"so that the lines are not too short\"]'" CAPPED, "1000 tags"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Outcome outcome = child_run(cases[i][0], "");
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.errors, cases[i][1]);
    }
}

TEST(it_streams)
{
    Outcome outcome = child_run("yes '1. e4 e5 *' | " ANALYSE " | head -n 1", "");
    assert_string_equal(outcome.out, "[Event \"?\"]\n");
    assert_string_equal(outcome.errors, "");
    assert_int_equal(child_run(ANALYSE " >/dev/full", TESTS).status, 1);

    // Each game has a comment of 100 KB, and the whole is larger than the memory allowed.
    outcome = child_run("yes \"1. e4 {$(printf %100000s .)} *\" | head -n 500 | "
                        "(ulimit -v 45000; " ANALYSE " --threads 1)",
                        "");
    assert_int_equal(outcome.status, 0);
    assert_int_equal(count_of(outcome.out, "[Event "), 500);
}

TEST(progress_shows_only_on_a_terminal)
{
    Outcome outcome = child_run(
        "script -qec \"echo 1. e4 e5 | '$0' analyse --threads 1 - >/dev/null\" /dev/null", "");
    assert_contains(outcome.out, " searched");
    assert_string_equal(child_run(ANALYSE, ANNOTATED).errors, "");
}

TEST(mates_and_points_are_scored)
{
#define BACK_RANK "6k1/5ppp/8/8/8/8/8/R3K3 w - - "
    Outcome outcome = child_run(ANALYSE " | cut -f 5", BACK_RANK
                                "bm #1; 00:00;\n" BACK_RANK "dm 1;\n" BACK_RANK
                                "bm Ra8 + ;\n" BACK_RANK "bm Ra7; c0 \"Ra7=10, Ra8#=3\";\n"
                                "4k3/8/8/8/8/8/8/R3K3 w - - dm 12;\n");
    assert_string_equal(outcome.errors, "");
    assert_string_equal(outcome.out,
                        "solved\nsolved\nsolved\nmissed\nmissed\nPoints 3 of 10\nSolved 3 of 5\n");
    assert_same_output(ANALYSE, "sed 's/$/\\x00/' | " ANALYSE, TESTS);
}

TEST(a_doubtful_position_is_named_and_analysed)
{
    Outcome outcome = child_run(ANALYSE, TESTS BACK_RANK "bm Ra8#; am Rb8;\n");
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.errors,
                        "sargon: standard input:4: Rb8: not legal in this position\n");
    assert_contains(outcome.out, "Solved 2 of 3");
}

TEST(the_moves_after_a_position_are_played)
{
    assert_same_output(ANALYSE, "echo 3k4/R7/8/8/8/8/8/4K3 w - - 2 2 | " ANALYSE,
                       "4k3/8/8/8/8/8/8/R3K3 w - - 0 1 moves a1a7 e8d8\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_gains_scores_and_choices_and_loses_nothing),
        cmocka_unit_test(scores_are_from_whites_side),
        cmocka_unit_test(pgn_extract_accepts_the_output),
        cmocka_unit_test(positions_get_a_line_each_and_a_tally),
        cmocka_unit_test(how_a_file_was_saved_makes_no_difference),
        cmocka_unit_test(games_that_break_other_readers_are_read),
        cmocka_unit_test(the_counters_of_a_position_are_heeded),
        cmocka_unit_test(threads_make_no_difference),
        cmocka_unit_test(its_answers_are_those_of_1978),
        cmocka_unit_test(bad_input_is_named_and_the_rest_is_read),
        cmocka_unit_test(endless_input_is_refused_in_little_memory),
        cmocka_unit_test(it_streams),
        cmocka_unit_test(progress_shows_only_on_a_terminal),
        cmocka_unit_test(mates_and_points_are_scored),
        cmocka_unit_test(a_doubtful_position_is_named_and_analysed),
        cmocka_unit_test(the_moves_after_a_position_are_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
