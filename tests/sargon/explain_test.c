// `sargon explain`: its words, and its figures against the original's.
#include <string.h>

#include "engine/fixture.h"
#include "notation/move_text.h"
#include "sargon/child.h"
#include "support/test.h"
#include "support/tsv.h"

static const char *explain(const char *options, const char *fen)
{
    char command[256];
    snprintf(command, sizeof command, "sargon explain %s '%s'", options, fen);
    Outcome outcome = child_run(command, "");
    assert_int_equal(outcome.status, 0);
    return outcome.out;
}

// The number that is `skipped` words after the first `label`.
static int figure(const char *text, const char *label, int skipped)
{
    assert_contains(text, label);
    text = strstr(text, label) + strlen(label);
    for (; skipped > 0; skipped--) {
        text += strspn(text, " ");
        text += strcspn(text, " ");
    }
    return (int)strtol(text, NULL, 10);
}

// The label of a move's row, whose figures are pawns, SCORE, VALM, MTRL and BRDC.
static const char *row_of(const char *fen, const char *move)
{
    static char label[16];
    char san[MOVE_TEXT_SIZE];
    Position position = position_of(fen);
    san_write(&position, move_of(&position, move), san);
    snprintf(label, sizeof label, "  %-7s ", san);
    return label;
}

static void assert_figure(const Tsv *table, const char *column, int shown)
{
    // The original's sums wrap at 8 bits.
    if ((uint8_t)shown != (uint8_t)tsv_number(table, column))
        fail_msg("%s:%d: %s is shown as %d", table->path, table->line_number, column, shown);
}

TEST(the_evaluation_is_the_originals)
{
    Tsv table;
    for (tsv_open(&table, TEST_DATA "/sargon/eval.tsv"); tsv_next(&table);) {
        if (!FULL_RUN && table.line_number % 50)
            continue;
        const char *fen = tsv_text(&table, "fen"), *text = explain("--depth 1", fen);
        assert_figure(&table, "npins", figure(text, "NPINS", 0));
        assert_figure(&table, "npins", count_of(text, " is pinned against "));
        assert_figure(&table, "mtrl", figure(text, "MTRL", 0));
        assert_figure(&table, "brdc", figure(text, "BRDC", 0));
        assert_figure(&table, "ptsl", figure(text, "PTSL", 0));
        assert_figure(&table, "ptsw1", figure(text, "PTSW1", 0));
        assert_figure(&table, "ptsw2", figure(text, "PTSW2", 0));
        const char *row = row_of(fen, tsv_text(&table, "move"));
        text = strstr(text, "Expected replies");
        assert_figure(&table, "valm", figure(text, row, 2));
        assert_figure(&table, "m_mtrl", figure(text, row, 3));
        assert_figure(&table, "m_brdc", figure(text, row, 4));
    }
}

TEST(the_first_move_is_the_originals)
{
    Tsv table;
    for (tsv_open(&table, TEST_DATA "/sargon/bench.tsv"); tsv_next(&table);) {
        const char *fen = tsv_text(&table, "fen"), *text = explain("--depth 3", fen);
        const char *first = strstr(text, "\n   1") + strlen("\n   1");
        const char *row = row_of(fen, tsv_text(&table, "best3"));
        assert_memory_equal(first, row, strlen(row));
        assert_figure(&table, "score3", figure(first, row, 1));
    }
}

TEST(pins_and_risks_are_told_in_words)
{
    const char *text = explain("--depth 2", "4k3/4n3/8/3p4/2B5/1P6/8/4RK2 w - - 0 20");
    assert_contains(text, "  8  . . . . k . . .\n  7  . . . . n . . .\n");
    assert_contains(text, "Black's knight e7 is pinned against the king e8 by the rook e1.\n");
    assert_contains(text, "White's bishop c4: the exchange there loses 2 pawns.\n"
                          "    attackers: pawn d5\n    defenders: pawn b3\n");
    assert_contains(text, "Black's pawn d5: the exchange there loses a pawn.\n"
                          "    attackers: bishop c4\n    defenders: none\n");
    assert_contains(text, "SARGON plays Bxd5.\n");
}

TEST(the_start_and_the_end_of_a_game_are_explained)
{
    assert_contains(child_run("sargon explain --depth 1", "").out, " from its book (BOOK).\n");
    assert_contains(explain("", "R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 9"), "it is checkmate");
    assert_contains(explain("", "7k/5Q2/8/8/8/8/8/K7 b - - 0 9"), "it is stalemate");
    assert_contains(explain("--style improved", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 9"),
                    "in the Improved style, plays Ra8#");
    assert_int_equal(child_run("sargon explain 8/8/8/8/8/8/8/8 w", "").status, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_evaluation_is_the_originals),
        cmocka_unit_test(the_first_move_is_the_originals),
        cmocka_unit_test(pins_and_risks_are_told_in_words),
        cmocka_unit_test(the_start_and_the_end_of_a_game_are_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
