// One line of UCI at a time.
#include "apps/sargon/uci_parse.h"
#include "notation/fen.h"
#include "support/test.h"

static const UciCommand *parse(const char *line)
{
    static UciCommand command;
    Position start;
    position_start(&start);
    uci_parse(line, &start, &command);
    return &command;
}

TEST(unknown_words_are_passed_over)
{
    assert_int_equal(parse("joho IsReady")->verb, UCI_IS_READY);
    assert_int_equal(parse("debug on quit")->verb, UCI_NOTHING);
    assert_string_equal(parse(" \t")->remark, "");
    assert_string_equal(parse("xboard\x1B[2J\xFF 2")->remark, "unknown command xboard?[2J?");
}

TEST(go_takes_its_parameters_in_any_order)
{
    const UciCommand *command = parse("go searchmoves e2e4 G1F3 e2e4 binc 5 ponder wtime -7 btime "
                                      "12.75 nodes 99999999999999999999999");
    const UciGo *go = &command->go;
    assert_string_equal(command->remark, "");
    assert_int_equal(go->only.count, 2);
    assert_true(go->ponder && !go->infinite);
    assert_int_equal(go->numbers[GO_BLACK_INCREMENT], 5);
    assert_int_equal(go->numbers[GO_WHITE_TIME], 0);
    assert_int_equal(go->numbers[GO_BLACK_TIME], 12);
    assert_int_equal(go->numbers[GO_NODES], 1000000000000000);
    assert_int_equal(go->numbers[GO_DEPTH], GO_NOT_GIVEN);

    command = parse("go depth movetime 5");
    assert_string_equal(command->remark, "go depth: needs a number");
    assert_int_equal(command->go.numbers[GO_MOVE_TIME], 5);
}

TEST(options_are_named_in_any_case_and_kept_in_range)
{
    const UciCommand *command = parse("setoption  name move   OVERHEAD value 100");
    assert_int_equal(command->verb, UCI_SET_OPTION);
    assert_int_equal(command->option.id, UCI_MOVE_OVERHEAD);
    assert_int_equal(command->option.value, 100);
    assert_int_equal(parse("setoption name Hash value -5")->option.value, 1);
    assert_int_equal(parse("setoption name Level value 7")->option.value, 6);
    assert_string_equal(command->remark,
                        "option Level: out of range, so the nearest value is used");

    // A name that is too long is cut short, here at a blank.
    assert_string_equal(parse("setoption name 12345678901234567890123456789012345678 x")->remark,
                        "option 12345678901234567890123456789012345678 : unknown");

    static const char *const refused[] = {
        "setoption",
        "setoption name",
        "setoption name Hash",
        "setoption name Hash value 1x",
        "setoption name Style value wild",
        "setoption name OwnBook value 1",
        "setoption name X value 1",
    };
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++) {
        assert_int_equal(parse(refused[i])->verb, UCI_NOTHING);
        assert_true(command->remark[0]);
    }
}

TEST(a_position_keeps_its_past_since_the_last_pawn_move)
{
    const TrackedPosition *game =
        &parse("position fen " FEN_START " moves g1f3 e7e5 f3g1 g8f6 g1f3 f6g8")->game;
    assert_int_equal(game->history.count, 4);
    Position first;
    position_from_diagram(&first, &game->history.origin);
    assert_int_equal(position_key(&first), position_key(&game->position));
}

TEST(castling_may_be_sent_as_the_king_taking_its_rook)
{
#define HOME_ROWS "position fen r3k2r/p6p/8/8/8/8/P6P/R3K2R w KQkq - 0 1 moves "
    static const char *const same[][2] = {
        {HOME_ROWS "e1h1 e8a8", HOME_ROWS "e1g1 e8c8"},
        {HOME_ROWS "E1A1 e8h8", HOME_ROWS "e1c1 e8g8"},
        {"position fen 7k/8/8/8/8/8/K7/4R3 w - - moves e1h1",
         "position fen 7k/8/8/8/8/8/K7/7R b - -"},
    };
    for (size_t i = 0; i < sizeof same / sizeof *same; i++) {
        const UciCommand *command = parse(same[i][0]);
        assert_int_equal(command->verb, UCI_POSITION);
        uint64_t key = position_key(&command->game.position);
        assert_int_equal(key, position_key(&parse(same[i][1])->game.position));
    }
    assert_string_equal(parse(HOME_ROWS "h1g1 a8b8 g1h1 b8a8 e1h1")->remark,
                        "illegal move e1h1: not legal in this position");

    Position position = parse(HOME_ROWS)->game.position;
    static UciCommand command;
    uci_parse("go searchmoves e1h1 e1g1", &position, &command);
    assert_string_equal(command.remark, "");
    assert_int_equal(command.go.only.count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unknown_words_are_passed_over),
        cmocka_unit_test(go_takes_its_parameters_in_any_order),
        cmocka_unit_test(options_are_named_in_any_case_and_kept_in_range),
        cmocka_unit_test(a_position_keeps_its_past_since_the_last_pawn_move),
        cmocka_unit_test(castling_may_be_sent_as_the_king_taking_its_rook),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
