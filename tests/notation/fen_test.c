// FEN as people write it, and what a position remembers after it.
#include "notation/fen.h"
#include "support/test.h"

#include <string.h>

static void assert_reads_as(const char *text, const char *wanted)
{
    Position position;
    const char *fault = fen_read(text, &position);
    if (fault)
        fail_msg("%s: %s", text, fault);
    char written[FEN_SIZE];
    fen_write(&position, written);
    assert_string_equal(written, wanted);
}

TEST(missing_fields_get_their_usual_values)
{
    assert_reads_as("4k3/8/8/8/8/8/7P/4K3 b", "4k3/8/8/8/8/8/7P/4K3 b - - 0 1");
    assert_reads_as("4k3/8/8/1Pp5/8/8/8/4K3 w - c6", "4k3/8/8/1Pp5/8/8/8/4K3 w - c6 0 1");
    assert_reads_as("4k3/8/8/8/8/8/7P/4K3 w - - 17", "4k3/8/8/8/8/8/7P/4K3 w - - 17 1");
    assert_reads_as("4k3/8/8/8/8/8/7P/4K3 w - - - 0", "4k3/8/8/8/8/8/7P/4K3 w - - 0 1");
}

TEST(other_spellings_are_understood)
{
    assert_reads_as(" \t4k3/8/8/8/8/8/7P/4K3/  W\t-  - 3 9\r\n", "4k3/8/8/8/8/8/7P/4K3 w - - 3 9");
    assert_reads_as("4k3/8/8/8/8/8/7P/4K3_b_-_-_3_9", "4k3/8/8/8/8/8/7P/4K3 b - - 3 9");
    assert_reads_as("r3k2r/8/8/8/8/8/8/R3K2R w aH - 0 1", "r3k2r/8/8/8/8/8/8/R3K2R w Kq - 0 1");
    assert_reads_as("4k3/8/8/1Pp5/8/8/8/1111K3 w - C6", "4k3/8/8/1Pp5/8/8/8/4K3 w - c6 0 1");
}

TEST(what_the_board_rules_out_is_dropped)
{
    assert_reads_as("r3k3/8/8/8/8/8/8/4K2R w KQkq - 0 1", "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1");
    assert_reads_as("R2nk3/8/8/8/8/8/8/3K3R w KQkq - 0 1", "R2nk3/8/8/8/8/8/8/3K3R w - - 0 1");
    assert_reads_as("4k3/8/8/1P6/8/8/8/4K3 w - c6 0 1", "4k3/8/8/1P6/8/8/8/4K3 w - - 0 1");
    assert_reads_as("4k3/8/8/1Pp5/8/8/8/4K3 b - c6 0 1", "4k3/8/8/1Pp5/8/8/8/4K3 b - - 0 1");
    assert_reads_as("4k3/2p5/8/1Pp5/8/8/8/4K3 w - c6 0 1", "4k3/2p5/8/1Pp5/8/8/8/4K3 w - - 0 1");
    assert_reads_as("4k3/8/8/8/8/8/8/4K3 w - h8 0 1", "4k3/8/8/8/8/8/8/4K3 w - - 0 1");
}

TEST(moved_flags_and_royal_queens_follow_the_board)
{
    Position position;
    assert_null(fen_read("r2qk1nr/p7/1p4q1/8/8/2N3Q1/P6P/RB1QK2R w Kq - 0 9", &position));
    Bitboard white = BIT(SQUARE(3, 0)) | BIT(SQUARE(4, 0)) | BIT(SQUARE(7, 0)) | BIT(SQUARE(0, 1)) |
                     BIT(SQUARE(7, 1));
    Bitboard black = BIT(SQUARE(0, 7)) | BIT(SQUARE(3, 7)) | BIT(SQUARE(4, 7)) | BIT(SQUARE(6, 7)) |
                     BIT(SQUARE(0, 6));
    assert_int_equal(position.unmoved, white | black);
    assert_int_equal(position.royal_queen[WHITE], SQUARE(6, 2));
    assert_int_equal(position.royal_queen[BLACK], SQUARE(3, 7));
    assert_false(position.castled[WHITE] || position.castled[BLACK]);
}

TEST(a_fault_is_named_and_changes_nothing)
{
    static const char *const cases[][2] = {
        {"", "no board"},
        {"4k3/8/8 w", "fewer than 8 ranks"},
        {"4k3/8/8/8/8/8/8/4K3/8 w", "more than 8 ranks"},
        {"4k4/8/8/8/8/8/8/4K3 w", "more than 8 squares"},
        {"4k3/8/8/8/8/8/8/4K3P w", "more than 8 squares"},
        {"4k2/8/8/8/8/8/8/4K3 w", "fewer than 8 squares"},
        {"4k3/8/8/3x4/8/8/8/4K3 w", "neither a piece"},
        {"4k3/8/8/8/8/8/8/4K3", "side to move"},
        {"4k3/8/8/8/8/8/8/4K3 x", "side to move"},
        {"4k3/8/8/8/8/8/8/4K3 w KX", "castling"},
        {"4k3/8/8/8/8/8/8/4K3 w - e9", "en-passant"},
        {"4k3/8/8/8/8/8/8/4K3 w - e", "en-passant"},
        {"4k3/8/8/8/8/8/8/4K3 w - - -1 1", "counter"},
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999999999999", "counter"},
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 1 more", "other text"},
        {"8/8/8/8/8/8/8/4K3 w", "no king"},
        {"3kk3/8/8/8/8/8/8/4K3 w", "more than one king"},
        {"P3k3/8/8/8/8/8/8/4K3 w", "pawn"},
        {"4k3/8/8/8/8/8/4R3/4K3 w", "in check"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Position position;
        position_start(&position);
        const char *fault = fen_read(cases[i][0], &position);
        if (!fault || !strstr(fault, cases[i][1]))
            fail_msg("%s: %s", cases[i][0], fault ? fault : "accepted");
        char written[FEN_SIZE];
        fen_write(&position, written);
        assert_string_equal(written, FEN_START);
    }
}

TEST(the_longest_fen_fits)
{
    const char *longest = "rnbqkbnr/pppppppp/nnnnnnnn/pppppppp/PPPPPPPP/NNNNNNNN/PPPPPPPP/RNBQKBNR "
                          "w KQkq - 30000 30000";
    assert_reads_as(longest, longest);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(missing_fields_get_their_usual_values),
        cmocka_unit_test(other_spellings_are_understood),
        cmocka_unit_test(what_the_board_rules_out_is_dropped),
        cmocka_unit_test(moved_flags_and_royal_queens_follow_the_board),
        cmocka_unit_test(a_fault_is_named_and_changes_nothing),
        cmocka_unit_test(the_longest_fen_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
