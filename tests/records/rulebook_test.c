// The table of functions behind which the games sit, and the opponents that it calls.
#include "records/fixture.h"
#include "support/test.h"
#include "support/tsv.h"

static Record record;
static KnownState game;
static void *engine_memory;
static Opponent opponent;

static const char *words(void (*tell)(const GameState *, uint16_t, Buffer *), uint16_t move)
{
    static char text[2048];
    Buffer out = buffer_over(text, sizeof text);
    tell(&game.any, move, &out);
    assert_false(out.overflowed);
    return text;
}

static const Rulebook *load(const char *text)
{
    record = *record_of(text);
    record_rebuild(&record, &game.any);
    opponent.memory = registry_engine(&all_games, record.type, engine_memory);
    return record.type->rules;
}

TEST(every_legal_move_is_read_as_it_is_spelt)
{
    uint64_t chance = 2;
    for (int round = 0; round < 150; round++) {
        random_record(&record, all_games.types[round % CARD_OF(GAME_INVADERS)], &chance);
        record.played /= 2;
        record_rebuild(&record, &game.any);
        const Rulebook *rules = record.type->rules;
        uint16_t moves[MAX_LEGAL_MOVES];
        for (int i = 0, count = rules->legal_moves(&game.any, moves); i < count; i++) {
            uint16_t read;
            assert_null(rules->read_move(&game.any, words(rules->spell_move, moves[i]), &read));
            assert_int_equal(read, moves[i]);
        }
    }
}

TEST(a_state_that_has_just_begun_gives_back_its_record)
{
    const char *const samples[] = {"sargon.pgn", "cube.txt", "invaders.txt"};
    static Record again;
    for (int i = 0; i < 3; i++) {
        const Rulebook *rules = load(sample_text(samples[i]));
        rules->begin(&game.any, &record);
        record_start(&again, record.type, NULL, 0);
        rules->start_record(&game.any, &again);
        record.played = 0;
        record.turns = 0;
        record.facts.score = SCORE_OPEN;
        assert_same_record(&record, &again);
    }
}

TEST(undo_and_redo_stop_where_the_player_is_to_move)
{
    load("zedcade record 1\ngame cube\nfirst computer\nmoves B5 A1 A2 A3 A4 end");
    assert_false(record_redo(&record, &game.any));
    assert_true(record_undo(&record, &game.any));
    assert_int_equal(game.cube.filled, 3);
    assert_true(record_undo(&record, &game.any));
    assert_false(record_undo(&record, &game.any));
    assert_int_equal(record.played, 1);
    assert_true(record_redo(&record, &game.any));
    assert_int_equal(game.cube.filled, 3);

    record_add(&record, 26);
    assert_false(record_redo(&record, &game.any));
}

TEST(between_two_players_undo_takes_one_move_and_crosses_points)
{
    load("zedcade record 1\ngame tictactoe\nplayers 2\nmoves 1 4 2 5 3 end");
    assert_int_equal(game.tictactoe.wins[TICTACTOE_X], 1);
    assert_true(record_undo(&record, &game.any));
    assert_int_equal(record.played, 4);
    assert_int_equal(game.tictactoe.wins[TICTACTOE_X], 0);
}

TEST(special_chess_moves_are_told_in_words)
{
    const Rulebook *rules = load("r3k3/1P6/8/3pP3/8/8/8/4K2R w K d6 0 9");
    const char *const cases[][2] = {
        {"O-O", "You play O-O: castles king side."},
        {"exd6", "You play exd6: pawn from e5 to d6, and takes a pawn en passant."},
        {"b7a8r",
         "You play bxa8=R+: pawn from b7 takes the rook on a8, and becomes a rook. Check."}};
    for (int i = 0; i < 3; i++) {
        uint16_t move;
        assert_null(rules->read_move(&game.any, cases[i][0], &move));
        assert_string_equal(words(rules->tell_move, move), cases[i][1]);
    }
}

TEST(a_bad_chess_move_is_told_why)
{
    const char *const quiet = "4k3/4r3/8/8/1b6/8/3PN3/R3K2R w K - 0 9";
    const char *const check = "4k3/4r3/8/8/8/8/P7/4K2R w K - 0 9";
    const char *const cases[][3] = {
        {quiet, "c2c4", "you have no piece on the first square"},
        {quiet, "Kd2", "a piece of your own stands there"},
        {quiet, "a1-b2", "that piece cannot move there"},
        {quiet, "d5", "no pawn of yours can move there"},
        {quiet, "Qd1", "no such piece of yours can move there"},
        {quiet, "Nc3", "your king would be in check"},
        {quiet, "d4", "your king would be in check"},
        {quiet, "O-O-O", "castling needs"},
        {quiet, "hello", "not a move"},
        {check, "a3", "your king is in check"},
        {check, "0-0", "out of check"},
        {"4k3/8/8/8/8/8/4K3/R6R w - - 0 9", "Rd1", "more than one piece"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        uint16_t move;
        assert_contains(load(cases[i][0])->read_move(&game.any, cases[i][1], &move), cases[i][2]);
    }
}

TEST(sargon_answers_as_the_original)
{
    Tsv table;
    tsv_open(&table, TEST_DATA "/sargon/search.tsv");
    int checked = 0;
    for (int row = 0; tsv_next(&table); row++) {
        if (row % 40 != 0 || tsv_number(&table, "depth") > 4)
            continue;
        const Rulebook *rules = load(tsv_text(&table, "fen"));
        game.chess.depth = (uint8_t)tsv_number(&table, "depth");
        uint16_t best;
        assert_null(rules->read_move(&game.any, tsv_text(&table, "best"), &best));
        bool mates = tsv_number(&table, "score") == SCORE_MATE;
        assert_int_equal(rules->choose(&game.any, &opponent), best | (mates ? CHESS_SAW_MATE : 0));
        checked++;
    }
    assert_true(checked > 100);
}

TEST(hints_find_the_winning_move)
{
    const char *const cases[][2] = {{"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 9", "Ra8#"},
                                    {"zedcade record 1\ngame tictactoe\nmoves 1 4 2 5 end", "3"}};
    for (int i = 0; i < 2; i++) {
        const Rulebook *rules = load(cases[i][0]);
        assert_string_equal(words(rules->spell_move, rules->hint(&game.any, &opponent)),
                            cases[i][1]);
    }
}

static PollAnswer stop_at_third_poll(void *polls)
{
    return ++*(int *)polls < 3 ? THINK_ON : THINK_NO_LONGER;
}

TEST(every_long_search_polls_and_moves_at_once_when_told_to)
{
    const char *const games[] = {
        "[ZedcadeLevel \"20\"]\n[ZedcadePlayer \"white\"]\n\n1. e4 e5 2. Nf3 *",
        "[ZedcadeLevel \"20\"]\n[ZedcadeStyle \"improved\"]\n\n1. e4 e5 2. Nf3 *",
        "zedcade record 1\ngame cube\nlevel 4\nmoves A1 C9 A6 C4 B2 B8 C2 end"};
    for (int i = 0; i < 3; i++) {
        int polls = 0;
        const Rulebook *rules = load(games[i]);
        Opponent hurried = {
            .memory = opponent.memory, .poll = stop_at_third_poll, .context = &polls};
        assert_true(rules->play(&game.any, rules->choose(&game.any, &hurried)));
        assert_int_equal(polls, 3);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_legal_move_is_read_as_it_is_spelt),
        cmocka_unit_test(a_state_that_has_just_begun_gives_back_its_record),
        cmocka_unit_test(undo_and_redo_stop_where_the_player_is_to_move),
        cmocka_unit_test(between_two_players_undo_takes_one_move_and_crosses_points),
        cmocka_unit_test(special_chess_moves_are_told_in_words),
        cmocka_unit_test(a_bad_chess_move_is_told_why),
        cmocka_unit_test(sargon_answers_as_the_original),
        cmocka_unit_test(hints_find_the_winning_move),
        cmocka_unit_test(every_long_search_polls_and_moves_at_once_when_told_to),
    };
    engine_memory = calloc(1, registry_engine_size(&all_games));
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    free(engine_memory);
    return failures;
}
