// Careless PGN: what leaves no doubt is read, and what does is named with its line.
#include "notation/pgn_outline.h"

#define ITALIAN   "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5"
#define ENDING    "4k3/8/8/8/8/8/4P3/R3K3 w - - 0 1"
#define FORFEITED "[Result \"0-0\"]\n\n"
#define MISSING   ": it has another number in the text, so moves may be missing"
#define PASSED    ": a side may pass only in a variation, so the main line ends here"

TEST(a_game_with_no_moves_is_a_game)
{
    ASSERT_READS("[Round \"3.1\"]\n[Result \"1-0\"]\n\n[Round \"3.2\"]\n\n1. c4 e5 *",
                 "1-0\n1. c4 e5 *");
    ASSERT_READS("[Round \"1\"]\n[Result \"1-0\"]\n[Round \"2\"]\n[Result \"0-1\"]\n", "1-0\n0-1");
    ASSERT_READS("[White \"A\"]\n[Black \"B\"]\n\n[Site \"x\"]\n[Black \"C\"]\n1. d4 *",
                 "*\n1. d4 *");
    ASSERT_READS("[White \"A\"]\n\n{postponed}\n\n[White \"C\"]\n\n1. c4 *",
                 "{postponed} *\n1. c4 *");
    ASSERT_READS("[White \"A\"]\n\n[Black \"B\"]\n\n1. c4 *", "1. c4 *");
    ASSERT_READS("[Site \"x\"]\n[White \"A\"]\n[White \"C\"]\n1. c4 *",
                 "1. c4 *\n3: tag White: it is given twice, and the last is kept");
}

TEST(a_forfeit_is_a_result_and_not_a_move)
{
    ASSERT_READS(FORFEITED "0-0", "*");
    ASSERT_READS(FORFEITED ITALIAN " 0-0\n\n" FORFEITED "0-0 {both absent}",
                 ITALIAN " *\n{both absent} *");
    ASSERT_READS(FORFEITED ITALIAN " 4. 0-0 0-0 0-0", ITALIAN " 4. O-O O-O *");
    ASSERT_READS("[Result \"+/-\"]\n\n*\n[Result \"--+\"]\n*", "1-0\n0-1");
    ASSERT_READS("[Result \"1/2-0\"]\n\n1. e4 1/2-0", "1. e4 *");
    const PgnGame game = only_game(FORFEITED "0-0");
    assert_string_equal(pgn_tag(&game, "OriginalResult"), "0-0");
}

TEST(a_last_0_0_that_no_tag_explains_is_named)
{
    ASSERT_READS(ITALIAN "\n0-0",
                 ITALIAN " {0-0} *\n2: move 4. 0-0: read as the result of a double forfeit");
    ASSERT_READS("[Result \"*\"]\n0-0",
                 "{0-0} *\n2: move 1. 0-0: read as the result of a double forfeit");
    ASSERT_READS(ITALIAN " 4. d3 0-0", ITALIAN " 4. d3 O-O *\n1: move 4... 0-0: read as castling, "
                                               "and not as the result of a double forfeit");
    ASSERT_READS(ITALIAN " 4. 0-0", ITALIAN " 4. O-O *");
    ASSERT_READS(ITALIAN " 4. d3 0-0 *", ITALIAN " 4. d3 O-O *");
}

TEST(a_number_out_of_step_is_named)
{
    ASSERT_READS("1. e4 e5 2. Nf3 Nc6\n4. d3 d6 *",
                 "1. e4 e5 2. Nf3 Nc6 3. d3 d6 *\n2: move 3. d3" MISSING);
    ASSERT_READS("1. e4 e5 2. Nf3 Nc6 2. d3 *",
                 "1. e4 e5 2. Nf3 Nc6 3. d3 *\n1: move 3. d3" MISSING);
    ASSERT_READS(ITALIAN " 4... O-O *", ITALIAN " 4. O-O *\n1: move 4. O-O" MISSING);
    ASSERT_READS("[Event \"x\"]\n5. e4 *", "1. e4 *\n2: move 1. e4" MISSING);
    ASSERT_READS("[FEN \"" ENDING "\"] 41. e4 Kd8 42. e5 *", "1. e4 Kd8 2. e5 *");
    ASSERT_READS("[FEN \"" ENDING "\"] 41. e4 Kd8 43. e5 *",
                 "1. e4 Kd8 2. e5 *\n1: move 2. e5" MISSING);
}

TEST(a_position_among_games_is_a_game)
{
    ASSERT_READS("1. d4 *\n" ENDING "\n\n1. c4 *", "1. d4 *\n*\n1. c4 *");
    ASSERT_READS("1. d4 d5\n" ENDING " moves a1a7 e8d8", "1. d4 d5 *\n1. Ra7 Kd8 *");
    ASSERT_READS("1. d4 d5 * The end was " ENDING, "1. d4 d5 *\n*");
    ASSERT_READS("1. d4 *\n" ENDING "\n7. e4 Kd8", "1. d4 *\n1. e4 Kd8 *");
    ASSERT_READS("1. d4 *\n4k3/8/8/8/8/8/8/R3K3",
                 "1. d4 *\n2: the side to move must follow the board, as w or b");
    ASSERT_READS(
        "1. d4 *\n" ENDING " e2e4",
        "1. d4 *\n*\n2: e2e4: it is not played, since the word \"moves\" does not come before it");
}

TEST(standard_chess_has_many_names)
{
    ASSERT_READS("[Variant \"Regular\"] 1. e4 * [Variant \" Standard Chess \"] 1. d4 * "
                 "[Variant \"fromPosition\"] 1. c4 * [Variant \"?\"] 1. b4 *",
                 "1. e4 *\n1. d4 *\n1. c4 *\n1. b4 *");
    ASSERT_READS("[Variant \"Chess 960\"] 1. e4 *",
                 "1: variant Chess 960: only standard chess can be read");
}

TEST(a_pass_turns_the_rest_of_the_main_line_into_a_variation)
{
    ASSERT_READS("\n1. b3 -- 2. Bb2 *\n1. e4 *",
                 "1. b3 (1. b3 -- 2. Bb2) *\n2: move 1... --" PASSED "\n1. e4 *");
    ASSERT_READS("1. e4 e5 2. Z0 d5 0-1", "1. e4 e5 (1... e5 2. -- d5) 0-1\n1: move 2. Z0" PASSED);
    ASSERT_READS("1. b3 <> 2. Bb2 pass 3. e3 --! *",
                 "1. b3 (1. b3 -- 2. Bb2 -- 3. e3 -- $1) *\n1: move 1... <>" PASSED);
    assert_false(only_game("1. b3 -- *").is_partial);
}

TEST(an_odd_tag_costs_no_other)
{
    const PgnGame game = only_game("[Event \"A\"]\n[White Elo \"1500\"]\n[Round 3]\nSite \"B\"]\n"
                                   "[FEN \"\"]\n[Black \"C\"\n[Date \"yesterday\"]\n\n1. e4 *");
    static const char *const tags[][2] = {{"Event", "A"}, {"WhiteElo", "1500"},
                                          {"Round", "3"}, {"Site", "B"},
                                          {"Black", "C"}, {"Date", "yesterday"}};
    for (size_t i = 0; i < sizeof tags / sizeof *tags; i++)
        assert_string_equal(pgn_tag(&game, tags[i][0]), tags[i][1]);
    ASSERT_READS("[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - -1 0\"] 1. e4 *", "1. e4 *");
    ASSERT_READS("[Result \"1-0\"]\n1. e4 0-1",
                 "1. e4 0-1\n2: result 0-1: the Result tag gives another");
}

TEST(an_odd_mark_or_number_costs_no_move)
{
    ASSERT_READS("01. e4!!! e52.Nf3 (?) Nc63.Bb5++ *", "1. e4 $3 $1 e5 2. Nf3 $2 Nc6 3. Bb5 *");
    ASSERT_READS("1) e4 e5 2) Nf3 *", "1. e4 e5 2. Nf3 *\n1: bracket ): no variation is open");
    ASSERT_READS("1. e4 5s e5 *",
                 "1. e4 {5s} 1... e5 *\n1: move 1... 5s: not a move, so it is kept as a comment");
    ASSERT_READS("1. e4 {a {b} c} e5 *", "1. e4 {a {b) c} 1... e5 *");
    ASSERT_READS("1. e4 e5 2. Nf9 Nc6 *", "1: move 2. Nf9: not a move");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_with_no_moves_is_a_game),
        cmocka_unit_test(a_forfeit_is_a_result_and_not_a_move),
        cmocka_unit_test(a_last_0_0_that_no_tag_explains_is_named),
        cmocka_unit_test(a_number_out_of_step_is_named),
        cmocka_unit_test(a_position_among_games_is_a_game),
        cmocka_unit_test(standard_chess_has_many_names),
        cmocka_unit_test(a_pass_turns_the_rest_of_the_main_line_into_a_variation),
        cmocka_unit_test(an_odd_tag_costs_no_other),
        cmocka_unit_test(an_odd_mark_or_number_costs_no_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
