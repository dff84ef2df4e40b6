// Moves in UCI's form and in SAN.
#include "engine/fixture.h"
#include "notation/fen.h"
#include "notation/move_text.h"
#include "support/test.h"

#include <string.h>

#define CASTLES   "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
#define PROMOTES  "2r1k3/1P6/8/8/8/8/8/4K3 w - - 0 1"
#define PASSING   "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2"
#define QUEENS    "8/7k/8/8/Q7/8/8/Q2Q3K w - - 0 1"
#define TWO_BS    "4k3/8/8/8/8/2p5/1P1B4/4K3 w - - 0 1"
#define PINNED_ON "4k3/4r3/8/8/8/8/4N3/1N2K3 w - - 0 1"

TEST(san_says_no_more_than_it_must)
{
    static const char *const cases[][3] = {
        {FEN_START, "e2e4", "e4"},
        {FEN_START, "g1f3", "Nf3"},
        {CASTLES, "e1g1", "O-O"},
        {CASTLES, "e1c1", "O-O-O"},
        {CASTLES, "a1a8", "Rxa8+"},
        {PROMOTES, "b7c8q", "bxc8=Q+"},
        {PROMOTES, "b7b8n", "b8=N"},
        {PASSING, "e5d6", "exd6"},
        {QUEENS, "a1d4", "Qa1d4"},
        {QUEENS, "d1d4", "Qdd4"},
        {QUEENS, "a4d4", "Q4d4"},
        {PINNED_ON, "b1c3", "Nc3"},
        {"k7/8/1K6/8/8/8/8/6RR w - - 0 1", "g1g8", "Rg8#"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Position position = position_of(cases[i][0]);
        char san[MOVE_TEXT_SIZE];
        san_write(&position, move_of(&position, cases[i][1]), san);
        assert_string_equal(san, cases[i][2]);
    }
}

TEST(san_is_read_as_people_write_it)
{
    static const char *const cases[][3] = {
        {FEN_START, "e2-e4", "e2e4"},
        {FEN_START, "E4", "e2e4"},
        {FEN_START, "Pe4", "e2e4"},
        {FEN_START, "g1f3", "g1f3"},
        {FEN_START, "Ng1-f3", "g1f3"},
        {FEN_START, "nf3!?", "g1f3"},
        {FEN_START, "NF3", "g1f3"},
        {FEN_START, "B4", "b2b4"},
        {FEN_START, "b1c3", "b1c3"},
        {FEN_START, "B1C3", "b1c3"},
        {CASTLES, "0-0", "e1g1"},
        {CASTLES, "o-o-o", "e1c1"},
        {CASTLES, "OO", "e1g1"},
        {CASTLES, "e1g1", "e1g1"},
        {CASTLES, "R:a8+", "a1a8"},
        {PROMOTES, "b8Q", "b7b8q"},
        {PROMOTES, "b8(R)", "b7b8r"},
        {PROMOTES, "b7c8b", "b7c8b"},
        {PROMOTES, "bxc8/N", "b7c8n"},
        {PASSING, "exd6e.p.", "e5d6"},
        {PASSING, "ed", "e5d6"},
        {PASSING, "ed6", "e5d6"},
        {TWO_BS, "bxc3", "b2c3"},
        {TWO_BS, "Bxc3", "d2c3"},
        {TWO_BS, "be3", "d2e3"},
        {TWO_BS, "BE3", "d2e3"},
        {"4k3/8/8/8/8/8/1P6/2K1B3 w", "bb4", "e1b4"},
        {PINNED_ON, "Nbc3", "b1c3"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Position position = position_of(cases[i][0]);
        Move move;
        const char *fault = san_read(&position, cases[i][1], &move);
        if (fault)
            fail_msg("%s: %s", cases[i][1], fault);
        char text[MOVE_TEXT_SIZE];
        uci_move_write(move, text);
        assert_string_equal(text, cases[i][2]);
    }
}

typedef const char *Reader(const Position *position, const char *text, Move *move);

static void assert_refused(Reader *read, const char *fen, const char *text, const char *cause)
{
    Position position = position_of(fen);
    Move move;
    const char *fault = read(&position, text, &move);
    if (!fault || !strstr(fault, cause))
        fail_msg("%s: %s", text, fault ? fault : "accepted");
}

TEST(san_is_never_guessed_at)
{
    assert_refused(san_read, FEN_START, "", "not a move");
    assert_refused(san_read, FEN_START, "Nf9", "not a move");
    assert_refused(san_read, FEN_START, "e2e4e5e6e7", "not a move");
    assert_refused(san_read, FEN_START, "f3g", "not a move");
    assert_refused(san_read, FEN_START, "e5", "not legal");
    assert_refused(san_read, FEN_START, "Bb3", "not legal");
    assert_refused(san_read, FEN_START, "O-O", "not legal");
    assert_refused(san_read, FEN_START, "e4=Q", "not legal");
    assert_refused(san_read, PASSING, "d6", "not legal");
    assert_refused(san_read, QUEENS, "Qd4", "more than one");
    assert_refused(san_read, QUEENS, "Qad4", "more than one");
    assert_refused(san_read, TWO_BS, "BXC3", "more than one");
    assert_refused(san_read, PROMOTES, "b8", "must name");
    assert_refused(san_read, PROMOTES, "b8=K", "not legal");
}

TEST(a_uci_move_must_be_whole_and_legal)
{
    assert_refused(uci_move_read, FEN_START, "0000", "not a move");
    assert_refused(uci_move_read, FEN_START, "e4", "not a move");
    assert_refused(uci_move_read, FEN_START, "e2e4x", "not a move");
    assert_refused(uci_move_read, FEN_START, "e2e4q", "not legal");
    assert_refused(uci_move_read, FEN_START, "e7e5", "not legal");
    assert_refused(uci_move_read, CASTLES, "e1h1", "not legal");
    assert_refused(uci_move_read, PROMOTES, "b7b8", "must name");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(san_says_no_more_than_it_must),
        cmocka_unit_test(san_is_read_as_people_write_it),
        cmocka_unit_test(san_is_never_guessed_at),
        cmocka_unit_test(a_uci_move_must_be_whole_and_legal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
