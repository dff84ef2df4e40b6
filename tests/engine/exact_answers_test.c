// The fast engine against every answer measured on the original, with each of its kernels.
#include <stdio.h>
#include <string.h>

#include "engine/fixture.h"
#include "engines/exact/appraisal.h"
#include "notation/fen.h"
#include "support/test.h"
#include "support/tsv.h"

enum { TABLE_BYTES = 1 << 22 };

typedef struct {
    Engine quickest;
    Engine plainer;
} Engines;

static int open_engines(void **state)
{
    static Engines engines;
    engines.quickest = engine_open(TABLE_BYTES, 1);
    engines.plainer = engine_open(TABLE_BYTES, 1);
    *state = &engines;
    return 0;
}

static int close_engines(void **state)
{
    Engines *engines = *state;
    engine_close(&engines->quickest);
    engine_close(&engines->plainer);
    return 0;
}

static void expect(const Tsv *table, const char *prefix, const char *label, int found)
{
    char column[32];
    snprintf(column, sizeof column, "%s%s", prefix, label);
    if (found != tsv_number(table, column))
        fail_msg("%s:%d: %s is %d", table->path, table->line_number, column, found);
}

// `suffix` follows "best" and "score" in the names of the columns.
static void check_search(const Engines *engines, const Tsv *table, const Position *position,
                         int depth, const char *suffix)
{
    char best[32];
    snprintf(best, sizeof best, "best%s", suffix);
    ExactRequest request = {.depth = depth};
    ExactResult result = engine_search(&engines->quickest, position, request);
    expect(table, "score", suffix, result.score);
    if (result.move != move_of(position, tsv_text(table, best)))
        fail_msg("%s:%d: not the move in %s", table->path, table->line_number, best);

    if (depth > 4 && !FULL_RUN)
        return;
    for (KernelRank rank = PORTABLE_CODE; rank < PEXT_CODE; rank++) {
        exact_use_kernel(engines->plainer.exact, rank);
        ExactResult plainer = engine_search(&engines->plainer, position, request);
        assert_int_equal(plainer.move, result.move);
        assert_int_equal(plainer.score, result.score);
        assert_int_equal(plainer.nodes, result.nodes);
    }
}

TEST(every_search)
{
    Tsv table;
    int rows = 0;
    for (tsv_open(&table, TEST_DATA "/sargon/search.tsv"); tsv_next(&table); rows++) {
        Position position = position_of(tsv_text(&table, "fen"));
        check_search(*state, &table, &position, tsv_number(&table, "depth"), "");
    }
    assert_int_equal(rows, 6944);
}

TEST(every_game)
{
    Tsv table;
    int rows = 0;
    for (tsv_open(&table, TEST_DATA "/sargon/games.tsv"); tsv_next(&table); rows++) {
        Position position = position_after(FEN_START, tsv_text(&table, "moves"));
        Move book = exact_book_move(&position, 0);
        if (tsv_number(&table, "score") == SCORE_BOOK) {
            assert_int_equal(book, move_of(&position, tsv_text(&table, "best")));
        } else {
            assert_int_equal(book, NO_MOVE);
            check_search(*state, &table, &position, tsv_number(&table, "depth"), "");
        }
    }
    assert_int_equal(rows, 3116);
}

TEST(every_benchmark_position)
{
    Tsv table;
    int rows = 0;
    for (tsv_open(&table, TEST_DATA "/sargon/bench.tsv"); tsv_next(&table); rows++) {
        Position position = position_of(tsv_text(&table, "fen"));
        for (const char *depth = "12356"; *depth; depth++)
            check_search(*state, &table, &position, *depth - '0', (char[]){*depth, '\0'});
    }
    assert_int_equal(rows, 24);
}

static void check_appraisal(const Tsv *table, const char *prefix, const Position *position,
                            const Appraisal *appraisal)
{
    PinList pins;
    appraisal_pins(position, &pins);
    expect(table, prefix, "npins", pins.count);
    expect(table, prefix, "mtrl", (int8_t)appraisal->material);
    expect(table, prefix, "brdc", (int8_t)appraisal->control);
    expect(table, prefix, "ptsl", appraisal->worst_loss);
    expect(table, prefix, "ptsw1", appraisal->best_gain);
    expect(table, prefix, "ptsw2", appraisal->second_gain);
}

TEST(every_evaluation)
{
    Tsv table;
    int rows = 0;
    for (tsv_open(&table, TEST_DATA "/sargon/eval.tsv"); tsv_next(&table); rows++) {
        Position position = position_of(tsv_text(&table, "fen"));
        int mover = position.side;
        Move move = move_of(&position, tsv_text(&table, "move"));
        Appraisal root;
        Appraisal after;
        appraise(&position, mover, NO_SQUARE, &root);
        check_appraisal(&table, "", &position, &root);
        appraise_move(&position, move, &after);
        position_play(&position, move);
        check_appraisal(&table, "m_", &position, &after);
        expect(&table, "m_", "ptsck", after.mover_hangs);
        expect(&table, "", "valm", appraisal_value(&after, &root, mover));
    }
    assert_int_equal(rows, 15020);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_evaluation),
        cmocka_unit_test(every_search),
        cmocka_unit_test(every_game),
        cmocka_unit_test(every_benchmark_position),
    };
    return cmocka_run_group_tests(tests, open_engines, close_engines);
}
