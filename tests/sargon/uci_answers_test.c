// The reference answers, through the real program. It is also run on the cross-built ones.
#include <string.h>

#include "sargon/client.h"
#include "support/test.h"
#include "support/tsv.h"

static void check_row(Client *client, const Tsv *table)
{
    int depth = tsv_number(table, "depth"), score = tsv_number(table, "score");
    client_send(client, "go depth %d", depth);
    const Answer *answer = client_answer(client);
    const Info *info = &answer->lines[0];
    if (strcmp(answer->move, tsv_text(table, "best")) != 0 || info->byte != score)
        fail_msg("%s:%d: got %s %d", table->path, table->line_number, answer->move, info->byte);
    if (score == SCORE_BOOK)
        return;
    assert_int_equal(info->depth, depth);
    assert_true(info->length >= depth || info->ends_game);
    assert_int_equal(info->mate > 0, score == SCORE_MATE);
    assert_int_equal(info->mate < 0, score == SCORE_MATED);
    if (info->mate) {
        assert_true(info->ends_in_mate);
        assert_int_equal(info->length, info->mate > 0 ? 2 * info->mate - 1 : -2 * info->mate);
    }
}

// Every row that has a mate or depends on the drift of POSQ, and a sample of the others.
static bool is_wanted(const Tsv *table)
{
    int score = tsv_number(table, "score");
    return FULL_RUN || table->line_number % 10 == 0 || tsv_number(table, "posq") == 2 ||
           score <= SCORE_MATED || score == SCORE_MATE;
}

TEST(positions_get_the_answers_of_1978)
{
    Client client = client_start("sargon");
    Tsv table;
    for (tsv_open(&table, TEST_DATA "/sargon/search.tsv"); tsv_next(&table);) {
        if (is_wanted(&table)) {
            client_set_position(&client, tsv_text(&table, "fen"), "");
            check_row(&client, &table);
        }
    }
    client_finish(&client);
}

TEST(games_get_them_on_two_threads)
{
    Client client = client_start("sargon --threads 2");
    Tsv table;
    for (tsv_open(&table, TEST_DATA "/sargon/games.tsv"); tsv_next(&table);) {
        if (is_wanted(&table)) {
            client_set_position(&client, NULL, tsv_text(&table, "moves"));
            check_row(&client, &table);
        }
    }
    client_finish(&client);
}

TEST(a_clock_plays_the_answer_of_the_last_depth)
{
    Client client = client_start("sargon");
    Tsv table;
    for (tsv_open(&table, TEST_DATA "/sargon/bench.tsv"); tsv_next(&table);) {
        client_set_position(&client, tsv_text(&table, "fen"), "");
        const Answer *answer = client_ask(&client, "go depth 5 wtime 99999999 btime 99999999");
        assert_string_equal(answer->move, tsv_text(&table, "best5"));
        assert_int_equal(answer->reports, 5);

        Info last = client_ask(&client, "go movetime 10")->lines[0];
        client_send(&client, "go depth %d", last.depth);
        assert_string_equal(client_answer(&client)->move, last.move);
    }
    client_finish(&client);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(positions_get_the_answers_of_1978),
        cmocka_unit_test(games_get_them_on_two_threads),
        cmocka_unit_test(a_clock_plays_the_answer_of_the_last_depth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
