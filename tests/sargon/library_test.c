// libsargon, through its public header alone.
#include <pthread.h>

#include "library/sargon.h"
#include "support/test.h"
#include "support/tsv.h"

TEST(a_game_is_played_and_a_fault_changes_nothing)
{
    Sargon *sargon = sargon_create();
    SargonMove moves[3] = {[2] = {"kept"}};
    assert_int_equal(sargon_legal_moves(sargon, moves, 2), 20);
    assert_string_equal(moves[2].text, "kept");
    assert_int_equal(sargon_play(sargon, "f2f3"), SARGON_OK);
    assert_int_equal(sargon_play(sargon, "e5"), SARGON_OK);
    assert_int_equal(sargon_play(sargon, "g2g5"), SARGON_BAD_INPUT);
    assert_int_equal(sargon_play(sargon, NULL), SARGON_BAD_INPUT);
    assert_int_equal(sargon_set_option(sargon, SARGON_THREADS, 0), SARGON_BAD_INPUT);
    assert_int_equal(sargon_set_position(sargon, "8/8/8/8/8/8/8/8 w"), SARGON_BAD_INPUT);
    assert_string_equal(sargon_error(sargon), "White has no king");
    assert_int_equal(sargon_play(sargon, "g4"), SARGON_OK);
    char fen[SARGON_FEN_SIZE];
    sargon_get_position(sargon, fen);
    assert_string_equal(fen, "rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq g3 0 2");

    SargonResult result;
    assert_int_equal(sargon_search(sargon, SARGON_MAX_DEPTH + 1, 0, &result), SARGON_BAD_INPUT);
    for (int style = SARGON_STYLE_1978; style <= SARGON_STYLE_IMPROVED; style++) {
        assert_int_equal(sargon_set_option(sargon, SARGON_STYLE, style), SARGON_OK);
        assert_int_equal(sargon_search(sargon, 2, 0, &result), SARGON_OK);
        assert_string_equal(result.move.text, "d8h4");
        assert_int_equal(result.mate, 1);
        assert_int_equal(result.score_byte, style == SARGON_STYLE_1978 ? 255 : -1);
    }
    assert_int_equal(sargon_play(sargon, result.move.text), SARGON_OK);
    assert_int_equal(sargon_search(sargon, 2, 0, &result), SARGON_NO_MOVE);
    assert_true(sargon_in_check(sargon));
    sargon_destroy(sargon);
}

typedef struct {
    Sargon *sargon;
    SargonStatus status;
    SargonResult result;
} Endless;

static void *search_endlessly(void *data)
{
    Endless *endless = data;
    endless->status = sargon_search(endless->sargon, 0, 0, &endless->result);
    return NULL;
}

TEST(one_searches_undisturbed_while_another_is_running_and_stopped)
{
    Endless endless = {.sargon = sargon_create()};
    sargon_set_option(endless.sargon, SARGON_OWN_BOOK, 0);
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, search_endlessly, &endless), 0);

    Sargon *sargon = sargon_create();
    Tsv table;
    for (tsv_open(&table, TEST_DATA "/sargon/bench.tsv"); tsv_next(&table);) {
        SargonResult result;
        sargon_stop(sargon); // which the new position cancels
        assert_int_equal(sargon_set_position(sargon, tsv_text(&table, "fen")), SARGON_OK);
        assert_int_equal(sargon_search(sargon, 5, 0, &result), SARGON_OK);
        assert_string_equal(result.move.text, tsv_text(&table, "best5"));
        assert_int_equal(result.score_byte, tsv_number(&table, "score5"));
    }
    sargon_destroy(sargon);

    sargon_stop(endless.sargon);
    pthread_join(thread, NULL);
    assert_int_equal(endless.status, SARGON_OK);
    assert_int_equal(sargon_play(endless.sargon, endless.result.move.text), SARGON_OK);
    sargon_stop(endless.sargon); // before the search has begun
    search_endlessly(&endless);
    assert_int_equal(sargon_play(endless.sargon, endless.result.move.text), SARGON_OK);
    sargon_destroy(endless.sargon);
}

TEST(it_names_its_release)
{
    assert_string_equal(sargon_version(), ZEDCADE_VERSION);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_is_played_and_a_fault_changes_nothing),
        cmocka_unit_test(one_searches_undisturbed_while_another_is_running_and_stopped),
        cmocka_unit_test(it_names_its_release),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
