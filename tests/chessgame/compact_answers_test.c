// The compact engine against what the 1978 machine code answered. The everyday run takes every row
// to depth 3, and deeper ones where the answer hangs on POSQ's drift; the full run takes them all.
#include <stdio.h>

#include "chessgame/diagrams.h"
#include "games/sargon/compact.h"
#include "games/sargon/game.h"
#include "machine/machine.h"
#include "support/test.h"
#include "support/tsv.h"

enum { QUICK_DEPTH = 3, DRIFT_DECIDES = 2 };

PollAnswer machine_poll(void)
{
    return THINK_ON;
}

static void expect_number(const Tsv *table, const char *column, int found)
{
    if (tsv_number(table, column) != found)
        fail_msg("%s:%d: %s is %d, not %s", table->path, table->line_number, column, found,
                 tsv_text(table, column));
}

static void expect_answer(const Tsv *table, const Diagram *diagram, int depth, const char *best,
                          const char *score)
{
    ChessRequest request = {.diagram = diagram, .depth = (uint8_t)depth};
    ChessAnswer answer;
    compact_search(&request, &answer);
    if (answer.move != move_of(tsv_text(table, best)))
        fail_msg("%s:%d: the move is not %s", table->path, table->line_number,
                 tsv_text(table, best));
    expect_number(table, score, answer.score);
    assert_false(answer.cut_short);
}

static bool is_due(const Tsv *table)
{
    return FULL_RUN || tsv_number(table, "depth") <= QUICK_DEPTH ||
           tsv_number(table, "posq") == DRIFT_DECIDES;
}

TEST(searches_from_a_fen)
{
    Tsv table;
    int rows = 0;
    for (tsv_open(&table, TEST_DATA "/sargon/search.tsv"); tsv_next(&table);) {
        if (!is_due(&table))
            continue;
        Diagram diagram = diagram_of(tsv_text(&table, "fen"));
        expect_answer(&table, &diagram, tsv_number(&table, "depth"), "best", "score");
        rows++;
    }
    assert_in_range(rows, FULL_RUN ? 6944 : 5985, 6944);
}

TEST(searches_and_book_moves_in_games)
{
    Tsv table;
    int book_rows = 0;
    for (tsv_open(&table, TEST_DATA "/sargon/games.tsv"); tsv_next(&table);) {
        const char *moves = tsv_text(&table, "moves");
        if (tsv_number(&table, "score") == SCORE_BOOK) {
            assert_int_equal(chess_book_reply(move_of(moves)), move_of(tsv_text(&table, "best")));
            book_rows++;
        } else if (is_due(&table)) {
            Diagram diagram = diagram_after(moves);
            expect_answer(&table, &diagram, tsv_number(&table, "depth"), "best", "score");
        }
    }
    assert_true(book_rows >= 20);
}

TEST(the_benchmark_positions)
{
    static const int depths[] = {1, 2, 3, 5, 6};

    Tsv table;
    int rows = 0;
    for (tsv_open(&table, TEST_DATA "/sargon/bench.tsv"); tsv_next(&table); rows++) {
        Diagram diagram = diagram_of(tsv_text(&table, "fen"));
        for (size_t i = 0; i < sizeof depths / sizeof *depths; i++) {
            char best[16];
            char score[16];
            snprintf(best, sizeof best, "best%d", depths[i]);
            snprintf(score, sizeof score, "score%d", depths[i]);
            if (FULL_RUN || depths[i] < 6)
                expect_answer(&table, &diagram, depths[i], best, score);
        }
    }
    assert_int_equal(rows, 24);
}

TEST(every_figure_of_the_evaluation)
{
    Tsv table;
    int rows = 0;
    for (tsv_open(&table, TEST_DATA "/sargon/eval.tsv"); tsv_next(&table); rows++) {
        Diagram diagram = diagram_of(tsv_text(&table, "fen"));
        CompactPoints root;
        CompactPoints after;
        uint8_t value =
            compact_appraise(&diagram, move_of(tsv_text(&table, "move")), &root, &after);
        expect_number(&table, "npins", root.pins);
        expect_number(&table, "mtrl", root.material);
        expect_number(&table, "brdc", root.control);
        expect_number(&table, "ptsl", root.worst_loss);
        expect_number(&table, "ptsw1", root.best_gain);
        expect_number(&table, "ptsw2", root.second_gain);
        expect_number(&table, "m_npins", after.pins);
        expect_number(&table, "m_mtrl", after.material);
        expect_number(&table, "m_brdc", after.control);
        expect_number(&table, "m_ptsl", after.worst_loss);
        expect_number(&table, "m_ptsw1", after.best_gain);
        expect_number(&table, "m_ptsw2", after.second_gain);
        expect_number(&table, "m_ptsck", after.mover_hangs);
        expect_number(&table, "valm", value);
    }
    assert_int_equal(rows, 15020);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_figure_of_the_evaluation),
        cmocka_unit_test(searches_from_a_fen),
        cmocka_unit_test(searches_and_book_moves_in_games),
        cmocka_unit_test(the_benchmark_positions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
