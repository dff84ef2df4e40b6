// Inputs that have broken other engines, each through the real program.
#include <string.h>

#include "notation/buffer.h"
#include "notation/fen.h"
#include "sargon/client.h"
#include "support/test.h"

#define CORNERED  "7k/8/8/8/8/8/6q1/7K w - - 0 1"
#define BACK_RANK "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"

static const char *const engines[] = {"sargon", "sargon --style improved"};

static void assert_is_a_move(const Answer *answer)
{
    assert_string_not_equal(answer->move, "0000");
}

TEST(the_book_is_for_the_first_move_only)
{
    Client client = client_start("sargon");
    client_set_position(&client, NULL, "b1c3");
    assert_string_equal(client_ask(&client, "go depth 1")->move, "d7d5");
    client_set_position(&client, "rnbqkbnr/pppppppp/8/8/8/2N5/PPPPPPPP/R1BQKBNR b KQkq - 1 1", "");
    const Answer *answer = client_ask(&client, "go depth 40");
    assert_string_equal(answer->move, "d7d5");
    assert_int_equal(answer->lines[0].byte, SCORE_BOOK);
    assert_int_not_equal(
        client_ask(&client, "setoption name OwnBook value false\ngo depth 1")->lines[0].byte,
        SCORE_BOOK);

    client_send(&client, "setoption name OwnBook value true");
    client_set_position(&client, "rnbqkbnr/pppppppp/8/8/4P3/2N5/PPPP1PPP/R1BQKBNR b KQkq - 0 1",
                        "");
    assert_int_not_equal(client_ask(&client, "go depth 1")->lines[0].byte, SCORE_BOOK);
    client_set_position(&client, NULL, "");
    assert_string_equal(client_ask(&client, "go depth 1 searchmoves a2a3")->move, "a2a3");
    client_finish(&client);
}

TEST(a_search_leaves_nothing_behind)
{
    Client client = client_start("sargon");
    client_set_position(&client, NULL, "h2h3 d7d5 a2a3");
    Info timed =
        client_ask(&client, "setoption name Level value 2\ngo wtime 60000 btime 60000")->lines[0];
    assert_int_equal(timed.depth, 2);
    assert_string_equal(client_ask(&client, "go depth 2")->move, timed.move);

    client_set_position(&client, NULL, "h2h3 d7d5");
    Info first = client_ask(&client, "go depth 2\ngo depth 2")->lines[0];
    assert_string_equal(client_answer(&client)->move, first.move);

    client_send(&client, "ucinewgame");
    client_set_position(&client, CORNERED, "");
    assert_string_equal(client_ask(&client, "go infinite\nstop")->move, "h1g2");
    client_finish(&client);
}

TEST(the_improved_style_neither_repeats_nor_dawdles)
{
    Client client = client_start("sargon");
    client_send(&client, "setoption name Style value Improved");
    client_set_position(&client, "8/8/4k3/8/8/8/8/KQ6 b - - 0 1",
                        "e6e5 b1c1 e5e6 c1b1 e6e5 b1c1 e5e6");
    assert_string_not_equal(client_ask(&client, "go depth 3")->move, "c1b1");
    assert_int_equal(client_ask(&client, "go depth 3 searchmoves c1b1")->lines[0].centipawns, 0);
    client_set_position(&client, "k7/8/1K6/8/8/8/8/6RR w - - 0 1", "");
    for (int depth = 1; depth <= 6; depth++) {
        client_send(&client, "go depth %d", depth);
        assert_contains("g1g8 h1h8", client_answer(&client)->move);
    }
    client_finish(&client);
}

static void assert_holds_its_answer(Client *client, const char *go, const char *release)
{
    client_send(client, "%s", go);
    client_await(client, "info depth");
    for (int i = 0; i < 3; i++) {
        child_speaks_within(&client->child, 20); // time for a wrong bestmove to come
        client_send(client, "isready");
        client_await(client, "readyok");
    }
    assert_is_a_move(client_ask(client, release));
}

TEST(an_endless_search_answers_only_when_told)
{
    for (size_t style = 0; style < sizeof engines / sizeof *engines; style++) {
        Client client = client_start(engines[style]);
        assert_holds_its_answer(&client, "go infinite", "stop");
        assert_holds_its_answer(&client, "go ponder wtime 1 btime 1", "ponderhit");
        client_set_position(&client, BACK_RANK, "");
        assert_holds_its_answer(&client, "go infinite", "stop");
        assert_holds_its_answer(&client, "go ponder wtime 9000 btime 9000", "stop");
        client_send(&client, "stop\nponderhit");
        client_set_position(&client, NULL, "a2a3 e7e5");
        assert_holds_its_answer(&client, "go infinite", "stop");
        assert_holds_its_answer(&client, "go ponder movetime 1", "ponderhit");
        client_finish(&client);
    }
}

TEST(a_ponder_hit_is_followed_by_a_score)
{
    for (size_t style = 0; style < sizeof engines / sizeof *engines; style++) {
        Client client = client_start(engines[style]);
        client_send(&client, "go ponder depth 1");
        client_await(&client, "info depth 1");
        assert_int_equal(client_ask(&client, "ponderhit")->lines[0].depth, 1);
        client_finish(&client);
    }
}

TEST(the_least_limits_give_a_move)
{
    static const char *const orders[] = {
        "go wtime -7 btime 9000",
        "go movetime 0",
        "go wtime 0 btime 0 movestogo 0",
        "go depth 0",
        "go nodes 1",
        "go depth -3",
        "go depth x",
        "go movetime",
        "go mate 0",
        "go btime 1",
        "go wtime 1.5 winc 99999999999999999999999",
        "go depth 1 searchmoves e2e5",
    };
    for (size_t style = 0; style < sizeof engines / sizeof *engines; style++) {
        Client client = client_start(engines[style]);
        assert_is_a_move(client_ask(&client, "uci\ngo depth 1"));
        client_set_position(&client, NULL, "a2a3 e7e5");
        for (size_t i = 0; i < sizeof orders / sizeof *orders; i++)
            assert_is_a_move(client_ask(&client, orders[i]));
        client_finish(&client);
    }
}

static const Answer *rank_all(Client *client, const char *fen, const char *moves)
{
    client_set_position(client, fen, moves);
    return client_ask(client, "setoption name MultiPV value 256\ngo depth 2");
}

TEST(odd_positions_have_the_right_moves)
{
    Client client = client_start("sargon");
    client.position = position_of(CORNERED);
    assert_string_equal(client_ask(&client, "position fen " CORNERED " moves\ngo depth 1")->move,
                        "h1g2");
    client_set_position(&client, "7k/6pp/8/Q7/2Q5/4Q3/1Q6/3Q3K w - - 0 1", "");
    assert_is_a_move(client_ask(&client, "go depth 6"));
    assert_int_equal(rank_all(&client, "7k/6pp/8/Q7/2Q5/4Q3/1Q6/3Q3K w - - 0 1", "")->ranks, 116);
    assert_int_equal(rank_all(&client, "4k3/8/8/1Pp5/8/8/8/4K3 w - c6", "")->ranks, 7);
    assert_string_equal(client_ask(&client, "go depth 1 searchmoves b5c6")->move, "b5c6");
    assert_int_equal(rank_all(&client, "4k3/8/8/1P6/8/8/8/4K3 w - c6 0 1", "")->ranks, 6);
    assert_int_equal(rank_all(&client, "r3k3/8/8/8/8/8/8/4K2R w KQkq - 0 1", "")->ranks, 15);
    assert_int_equal(rank_all(&client, "8/1P1k4/8/8/8/8/7r/4K3 w - - 0 1", "b7b8n")->ranks, 7);
    assert_string_equal(rank_all(&client, "k7/6P1/1K6/8/8/8/8/8 w - - 0 1", "")->move, "g7g8q");
    assert_string_equal(client_ask(&client, "go depth 2 searchmoves g7g8r")->move, "g7g8r");
    client_finish(&client);
}

TEST(a_very_long_game_is_followed)
{
    static char memory[16384];
    Buffer moves = buffer_over(memory, sizeof memory);
    for (int i = 0; i < 500; i++)
        buffer_add(&moves, "g1h3 g8h6 h3g1 h6g8 ");
    buffer_add(&moves, "e2e4");
    for (size_t style = 0; style < sizeof engines / sizeof *engines; style++) {
        Client client = client_start(engines[style]);
        client_set_position(&client, NULL, moves.text);
        assert_is_a_move(client_ask(&client, "go depth 1"));
        client_finish(&client);
    }
}

TEST(a_refused_position_gets_no_move)
{
    static const char *const cases[][2] = {
        {"position fen 8/8/8/8/8/8/8/K7 w - - 0 1", "Black has no king"},
        {"position fen rubbish", "illegal FEN"},
        {"position startpos moves e2e4 e2e4", "illegal move e2e4"},
        {"position startpos e2e4", "only moves may follow"},
        {"position", "startpos or fen"},
    };
    Client client = client_start("sargon");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        client_send(&client, "position startpos\n%s", cases[i][0]);
        const Answer *answer = client_ask(&client, "go depth 1");
        assert_string_equal(answer->move, "0000");
        assert_contains(answer->remarks, cases[i][1]);
    }
    client_send(&client, "position startpos\nposition startpos%*smoves e2e4", 1 << 21, "");
    const Answer *answer = client_ask(&client, "go depth 1");
    assert_string_equal(answer->move, "0000");
    assert_contains(answer->remarks, "more than 1048576 bytes");
    assert_is_a_move(client_ask(&client, "position startpos\ngo depth 1"));
    client_finish(&client);
}

TEST(a_finished_game_gets_no_move)
{
    for (size_t style = 0; style < sizeof engines / sizeof *engines; style++) {
        Client client = client_start(engines[style]);
        client_set_position(&client, BACK_RANK, "a1a8");
        client_send(&client, "go wtime 100 btime 100");
        client_await(&client, "info depth 0 score mate 0");
        assert_string_equal(client_answer(&client)->move, "0000");
        client_set_position(&client, "7k/5Q2/8/8/8/8/8/K7 b - - 0 1", "");
        assert_string_equal(client_ask(&client, "go depth 3")->move, "0000");
        client_finish(&client);
    }
}

TEST(the_end_of_input_ends_only_an_endless_search)
{
    static const char *const orders[] = {"go infinite", "go", "go ponder depth 60",
                                         "go depth 60\nquit", "go depth 5"};
    for (size_t i = 0; i < sizeof orders / sizeof *orders; i++) {
        Client client = client_start("sargon");
        client_set_position(&client, NULL, "a2a3 e7e5");
        client_send(&client, "%s", orders[i]);
        child_close_input(&client.child);
        const Answer *answer = client_answer(&client);
        assert_is_a_move(answer);
        if (strcmp(orders[i], "go depth 5") == 0)
            assert_int_equal(answer->lines[0].depth, 5);
        client_finish(&client);
    }
}

TEST(commands_are_heard_behind_any_number_of_searches)
{
    enum { SEARCHES = 200 }; // few enough for the pipe, should the engine stop reading
    for (size_t style = 0; style < sizeof engines / sizeof *engines; style++) {
        Client client = client_start(engines[style]);
        client_set_position(&client, NULL, "a2a3 e7e5");
        for (int round = 0; round < 2; round++) {
            for (int i = 0; i < SEARCHES; i++)
                client_send(&client, "go depth 60");
            client_send(&client, "isready");
            client_await(&client, "readyok");
            client_send(&client, round ? "quit" : "stop\ngo depth 5");
            for (int i = 0; i < SEARCHES; i++)
                assert_is_a_move(client_answer(&client));
            if (!round)
                assert_int_equal(client_answer(&client)->lines[0].depth, 5);
        }
        client_finish(&client);
    }
}

TEST(spacing_and_line_ends_do_not_matter)
{
    Client client = client_start("sargon");
    client.position = position_after(FEN_START, "a2a3");
    client_send(&client, "uci\r\n\r\n\tisready \r\nposition  startpos moves a2a3\r\ngo depth 1\r");
    client_await(&client, "uciok");
    client_await(&client, "readyok");
    const Answer *answer = client_answer(&client);
    assert_string_equal(answer->move, "e7e5");
    assert_string_equal(answer->remarks, "");
    client_finish(&client);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_book_is_for_the_first_move_only),
        cmocka_unit_test(a_search_leaves_nothing_behind),
        cmocka_unit_test(the_improved_style_neither_repeats_nor_dawdles),
        cmocka_unit_test(an_endless_search_answers_only_when_told),
        cmocka_unit_test(a_ponder_hit_is_followed_by_a_score),
        cmocka_unit_test(the_least_limits_give_a_move),
        cmocka_unit_test(odd_positions_have_the_right_moves),
        cmocka_unit_test(a_very_long_game_is_followed),
        cmocka_unit_test(a_refused_position_gets_no_move),
        cmocka_unit_test(a_finished_game_gets_no_move),
        cmocka_unit_test(the_end_of_input_ends_only_an_endless_search),
        cmocka_unit_test(commands_are_heard_behind_any_number_of_searches),
        cmocka_unit_test(spacing_and_line_ends_do_not_matter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
