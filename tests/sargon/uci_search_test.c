// What the engine offers a GUI: options, limits, scores and lines; and how it fails.
#include <string.h>

#include "sargon/client.h"
#include "support/test.h"

#define MIDDLE_GAME "2r2rk1/1bq2ppp/p2b1n2/1p1pN3/3P1P2/P2B4/1P1BQ1PP/2R2RK1 b - - 2 19"
#define NEAR_MATE   "k7/8/2K5/8/8/8/8/6RR w - - 0 1"

TEST(it_offers_the_options_that_clients_need)
{
    Outcome outcome = child_run("sargon --level 3", "uci\n");
    assert_contains(outcome.out, "option name Style type combo default 1978 var 1978 var Improved\n"
                                 "option name Level type spin default 3 min 0 max 6\n"
                                 "option name Threads type spin default 1 min 1 max 64\n"
                                 "option name Hash type spin default 16 min 1 max 65536\n"
                                 "option name OwnBook type check default true\n"
                                 "option name MultiPV type spin default 1 min 1 max 500\n"
                                 "option name Move Overhead type spin default 30 min 0 max 10000\n"
                                 "option name Ponder type check default false\n"
                                 "option name UCI_LimitStrength type check default false\n"
                                 "option name UCI_Elo type spin default 1500 min 600 max 2400\n"
                                 "option name Seed type spin default 0 min 0 max 2147483647\n"
                                 "option name UCI_AnalyseMode type check default false\n"
                                 "option name UCI_ShowWDL type check default false\n"
                                 "option name ScoreByte type check default true\n"
                                 "uciok\n");
    assert_string_equal(outcome.errors, "");
}

TEST(on_a_terminal_it_says_what_it_is)
{
    Outcome outcome = child_run("script -qec \"'$0'\" /dev/null", "quit\n");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "To play, run `zedcade sargon`");
}

TEST(scores_are_absolute)
{
    Client client = client_start("sargon");
    for (int side = WHITE; side <= BLACK; side++) {
        client_set_position(&client, "4k3/ppp5/8/8/8/8/PP6/R3K3 w - - 0 20", side ? "e1e2" : "");
        const Info *info = &client_ask(&client, "go depth 2")->lines[0];
        assert_int_equal(info->centipawns, (side ? -400 : 400) + (info->byte - 128) * 25 / 2);
    }
    client_finish(&client);
}

TEST(each_mate_has_its_true_distance)
{
    Client client = client_start("sargon");
    client_set_position(&client, NEAR_MATE, "");
    const Answer *answer = client_ask(&client, "setoption name MultiPV value 99\ngo depth 6");
    int distances = 0;
    for (const Info *info = answer->lines; info < answer->lines + answer->ranks; info++) {
        Position after = position_after(NEAR_MATE, info->move);
        int moves = can_mate(&after, 0, false)   ? 1
                    : can_mate(&after, 2, false) ? 2
                    : can_mate(&after, 4, false) ? 3
                                                 : 0;
        assert_int_equal(info->mate, moves);
        assert_true(!moves || (info->ends_in_mate && info->length == 2 * moves - 1));
        distances |= 1 << moves;
    }
    assert_true(distances & 1 << 2 && distances & 1 << 3);
    client_finish(&client);
}

TEST(go_mate_ends_at_the_shortest)
{
    for (int style = 0; style < 2; style++) {
        Client client = client_start(style ? "sargon --style improved" : "sargon");
        client_set_position(&client, NEAR_MATE, "");
        assert_int_equal(client_ask(&client, "go mate 2")->lines[0].mate, 2);
        const Info *roomy = &client_ask(&client, "go mate 4")->lines[0];
        assert_true(roomy->mate == 2 && roomy->depth < 7);
        client_set_position(&client, MIDDLE_GAME, "");
        assert_int_equal(client_ask(&client, "go mate 1")->lines[0].mate, 0);
        client_finish(&client);
    }
}

TEST(further_lines_leave_the_first_alone)
{
    Client client = client_start("sargon");
    client_set_position(&client, MIDDLE_GAME, "");
    Info alone = client_ask(&client, "go depth 4")->lines[0];
    Answer four = *client_ask(&client, "setoption name MultiPV value 4\ngo depth 4");
    assert_int_equal(four.ranks, 4);
    assert_string_equal(four.move, alone.move);
    for (int i = 1; i < four.ranks; i++) {
        assert_string_not_equal(four.lines[i].move, four.lines[i - 1].move);
        assert_true(four.lines[i].byte <= four.lines[i - 1].byte);
        client_send(&client, "go searchmoves %s depth 4", four.lines[i].move);
        assert_int_equal(client_answer(&client)->lines[0].byte, four.lines[i].byte);
    }
    assert_int_equal(client_ask(&client, "setoption name Style value improved\ngo depth 4")->ranks,
                     4);
    client_finish(&client);
}

TEST(further_lines_follow_a_book_move)
{
    for (int style = 0; style < 2; style++) {
        Client client = client_start(style ? "sargon --style improved" : "sargon");
        client_set_position(&client, NULL, "b1c3");
        const Answer *answer = client_ask(&client, "setoption name MultiPV value 3\ngo depth 3");
        assert_int_equal(answer->ranks, 3);
        answer = client_ask(&client, "setoption name MultiPV value 99\ngo depth 3");
        assert_int_equal(answer->ranks, 20);
        assert_string_equal(answer->move, "d7d5");
        for (int i = 0; i < answer->ranks; i++) {
            assert_int_equal(answer->lines[i].depth, 3);
            for (int j = 0; j < i; j++)
                assert_string_not_equal(answer->lines[i].move, answer->lines[j].move);
        }
        static const char *const cut_short[] = {"go nodes 1", "go nodes 150", "go movetime 0",
                                                "go searchmoves d7d5 depth 3"};
        for (size_t i = 0; i < sizeof cut_short / sizeof *cut_short; i++)
            assert_string_equal(client_ask(&client, cut_short[i])->move, "d7d5");
        client_finish(&client);
    }
}

TEST(analysis_has_no_book_and_its_lines_are_in_order)
{
    for (int style = 0; style < 2; style++) {
        Client client = client_start(style ? "sargon --style improved" : "sargon");
        client_send(&client, "setoption name MultiPV value 3");
        const Answer *answer =
            client_ask(&client, "setoption name UCI_AnalyseMode value true\ngo depth 8");
        assert_int_equal(answer->ranks, 3);
        for (int i = 0; i < answer->ranks; i++) {
            assert_int_equal(answer->lines[i].depth, 8);
            assert_true(i == 0 || answer->lines[i].centipawns <= answer->lines[i - 1].centipawns);
        }
        answer = client_ask(&client, "setoption name UCI_AnalyseMode value false\ngo depth 8");
        assert_int_equal(answer->lines[0].depth, 4);
        client_finish(&client);
    }
}

TEST(each_line_has_its_wins_draws_and_losses_when_asked)
{
    for (int style = 0; style < 2; style++) {
        Client client = client_start(style ? "sargon --style improved" : "sargon");
        client_set_position(&client, "rnb1kbnr/ppp1pppp/8/3q4/8/2N5/PPPP1PPP/R1BQKBNR w KQkq -",
                            "");
        const int *wdl = client_ask(&client, "go depth 3")->lines[0].wdl;
        assert_int_equal(wdl[0] + wdl[1] + wdl[2], 0);

        client_send(&client, "setoption name UCI_ShowWDL value true");
        const Answer *answer = client_ask(&client, "setoption name MultiPV value 99\ngo depth 3");
        for (const Info *info = answer->lines; info < answer->lines + answer->ranks; info++)
            assert_int_equal(info->wdl[0] + info->wdl[1] + info->wdl[2], 1000);
        const int *best = answer->lines[0].wdl, *worst = answer->lines[answer->ranks - 1].wdl;
        assert_true(best[0] > 10 * best[2] && worst[2] > worst[0]);

        client_set_position(&client, NEAR_MATE, "g1g7");
        assert_int_equal(client_ask(&client, "go depth 3")->lines[0].wdl[2], 1000);
        client_finish(&client);
    }
}

TEST(the_score_byte_is_given_unless_it_is_turned_off)
{
    static const char byte[] = "info string score byte";
    static const char turn_off[] = "setoption name ScoreByte value false\ngo depth 1\n";
    static const char turn_on[] = "setoption name ScoreByte value true\ngo depth 1\n";
    static const char analyse[] = "setoption name UCI_AnalyseMode value true\ngo depth 1\n";
    assert_int_equal(count_of(child_run("sargon", analyse).out, byte), 1);
    assert_int_equal(count_of(child_run("sargon", turn_off).out, byte), 0);
    assert_int_equal(count_of(child_run("sargon --no-score-byte", analyse).out, byte), 0);
    assert_int_equal(count_of(child_run("sargon --no-score-byte", turn_on).out, byte), 1);
}

TEST(a_stop_cuts_short_the_most_lines_on_the_most_threads)
{
    Client client = client_start("sargon --threads 64");
    // The first search ends only with the stop, so the second is stopped before it begins.
    client_send(&client, "position fen " MIDDLE_GAME "\ngo depth 64");
    client_set_position(&client, "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1", "");
    client_send(&client, "setoption name MultiPV value 500\ngo depth 64\nstop");
    client_await(&client, "bestmove");
    assert_int_equal(client_answer(&client)->lines[0].depth, 1);
    client_finish(&client);
}

TEST(each_limit_ends_a_search)
{
    static const char *const orders[] = {
        "go nodes 20000",
        "go movetime 30",
        "go wtime 9999999 btime 300",
        "go wtime 200 btime 200 movestogo 1",
        "go wtime 200 btime 200 winc 9999999 binc 9999999",
        "go depth 60 nodes 20000",
        "go depth 60\nstop",
        "go wtime 9999999 btime 9999999\nstop",
    };
    static const char *const engines[] = {"sargon", "sargon --threads 2",
                                          "sargon --style improved"};
    for (size_t engine = 0; engine < sizeof engines / sizeof *engines; engine++) {
        Client client = client_start(engines[engine]);
        client_set_position(&client, MIDDLE_GAME, "");
        for (size_t i = 0; i < sizeof orders / sizeof *orders; i++)
            assert_string_not_equal(client_ask(&client, orders[i])->move, "0000");
        assert_true(client_ask(&client, "go depth 3")->has_ponder_move);
        client_finish(&client);
    }
}

TEST(a_level_gives_way_only_to_the_flag)
{
    Client client = client_start("sargon --level 6");
    client_set_position(&client, MIDDLE_GAME, "");
    assert_int_equal(client_ask(&client, "go wtime 600000 btime 600000")->lines[0].depth, 6);
    assert_int_equal(client_ask(&client, "go depth 9")->lines[0].depth, 6);
    assert_int_equal(client_ask(&client, "go")->lines[0].depth, 6);
    assert_in_range(client_ask(&client, "go wtime 600000 btime 1")->lines[0].depth, 1, 5);
    client_set_position(&client, NEAR_MATE, "");
    assert_int_equal(client_ask(&client, "go wtime 600000 btime 600000")->lines[0].depth, 6);
    client_finish(&client);
}

TEST(a_new_game_is_searched_as_the_first_was)
{
#define GAME       "echo ucinewgame; echo position fen " MIDDLE_GAME "; echo go depth 6; "
#define LAST_DEPTH " | grep 'depth 6 sel' | sed -E 's/ (nps|time) [0-9]+//g' | uniq -c"
    assert_contains(child_run("{ " GAME GAME "} | sargon --style improved" LAST_DEPTH, "").out,
                    " 2 info");
    assert_contains(
        child_run("{ " GAME GAME "} | sargon --style improved --hash 64" LAST_DEPTH, "").out,
        " 2 info");
}

TEST(a_script_may_send_many_searches_at_once)
{
    Outcome outcome = child_run("for i in $(seq 300); do echo go depth 2; done | sargon", "");
    assert_int_equal(count_of(outcome.out, "bestmove"), 300);
    outcome = child_run("sargon", "go infinite\ngo ponder\ngo depth 1\n");
    assert_int_equal(count_of(outcome.out, "bestmove"), 3);
}

TEST(short_memory_means_a_smaller_table)
{
    Client client = client_start("ulimit -v 200000; sargon --hash 4096");
    client_set_position(&client, NEAR_MATE, "");
    const Answer *answer = client_ask(&client, "go depth 3");
    assert_contains(answer->remarks, "memory is short");
    assert_int_equal(answer->lines[0].mate, 2);
    client_set_position(&client, MIDDLE_GAME, "");
    assert_int_equal(
        client_ask(&client, "setoption name Threads value 64\ngo depth 6")->lines[0].depth, 6);
    client_finish(&client);
}

TEST(endless_input_and_lost_output_end_it)
{
    Outcome outcome = child_run("ulimit -v 100000; sargon </dev/zero", "");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.errors, "has no end");
    assert_int_equal(child_run("yes isready | sargon >/dev/full", "").status, 1);
    assert_int_equal(
        child_run("sargon >/dev/full", "position fen " MIDDLE_GAME "\ngo depth 60\n").status, 1);
    assert_string_equal(child_run("yes uci | sargon | head -n 1 | cut -c 1-14", "").out,
                        "id name SARGON\n");
}

#define RATED      "setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value 1100\n"
#define FIVE(text) text text text text text
#define MOVES      " | grep bestmove | cut -d' ' -f2"

TEST(a_seed_fixes_a_rated_opponents_moves)
{
    const char *input = RATED "setoption name Seed value 5\n"
                              "position startpos moves e2e4\ngo\n"
                              "position startpos moves a2a3 h7h6\ngo wtime 600000 btime 600000\n";
    assert_same_output("sargon" MOVES, "sargon --style improved --hash 2 --threads 2" MOVES, input);
    assert_null(strstr(child_run("sargon", input).out, "score byte"));
}

TEST(without_a_seed_games_differ)
{
    const char *input = RATED FIVE(FIVE("ucinewgame\nposition startpos moves e2e4\ngo\n"));
    assert_true(count_of(child_run("sargon" MOVES " | sort -u", input).out, "\n") > 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_offers_the_options_that_clients_need),
        cmocka_unit_test(on_a_terminal_it_says_what_it_is),
        cmocka_unit_test(scores_are_absolute),
        cmocka_unit_test(each_mate_has_its_true_distance),
        cmocka_unit_test(go_mate_ends_at_the_shortest),
        cmocka_unit_test(further_lines_leave_the_first_alone),
        cmocka_unit_test(further_lines_follow_a_book_move),
        cmocka_unit_test(analysis_has_no_book_and_its_lines_are_in_order),
        cmocka_unit_test(each_line_has_its_wins_draws_and_losses_when_asked),
        cmocka_unit_test(the_score_byte_is_given_unless_it_is_turned_off),
        cmocka_unit_test(a_stop_cuts_short_the_most_lines_on_the_most_threads),
        cmocka_unit_test(each_limit_ends_a_search),
        cmocka_unit_test(a_level_gives_way_only_to_the_flag),
        cmocka_unit_test(a_new_game_is_searched_as_the_first_was),
        cmocka_unit_test(a_script_may_send_many_searches_at_once),
        cmocka_unit_test(short_memory_means_a_smaller_table),
        cmocka_unit_test(endless_input_and_lost_output_end_it),
        cmocka_unit_test(a_seed_fixes_a_rated_opponents_moves),
        cmocka_unit_test(without_a_seed_games_differ),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
