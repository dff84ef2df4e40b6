// EPD and FEN files. Each case gives a text and an outline of what is read from it.
#include "notation/epd.h"
#include "notation/fen.h"
#include "notation/move_text.h"
#include "notation/say.h"
#include "support/test.h"

#include <string.h>

#define BOARD "4k3/8/8/8/8/8/7P/4K3"

static void add_moves(Buffer *out, const char *before, const EpdMoves *list)
{
    for (int i = 0; i < list->count; i++) {
        char text[MOVE_TEXT_SIZE];
        uci_move_write(list->moves[i], text);
        buffer_add(out, before);
        buffer_add(out, text);
    }
}

static const char *outline(const char *text)
{
    static char memory[1024];
    Buffer out = buffer_over(memory, sizeof memory);
    Decoder decoder;
    decoder_open_bytes(&decoder, text, strlen(text));
    if (!epd_lies_ahead(&decoder))
        return "no positions";
    Epd epd;
    for (EpdStatus status; (status = epd_read(&decoder, &epd)) != EPD_END;) {
        buffer_add(&out, out.length ? "\n" : "");
        buffer_add_number(&out, epd.line);
        if (status == EPD_BAD_LINE) {
            buffer_add(&out, ": ");
            buffer_add(&out, epd.message);
            continue;
        }
        char fen[FEN_SIZE];
        fen_write(&epd.position, fen);
        buffer_add(&out, strchr(fen, ' '));
        add_moves(&out, " +", &epd.best);
        add_moves(&out, " -", &epd.avoid);
        if (epd.mate)
            say(&out, " #%d", epd.mate);
        add_moves(&out, " =", &epd.rewarded);
        buffer_add(&out, epd.id[0] ? " " : "");
        buffer_add(&out, epd.id);
        if (epd.message[0])
            say(&out, " (%s)", epd.message);
    }
    return memory;
}

#define ASSERT_READS(text, wanted) assert_string_equal(outline(text), wanted)

TEST(counters_come_from_fields_or_operations)
{
    ASSERT_READS(BOARD " w - - 17 44", "1 w - - 17 44");
    ASSERT_READS(BOARD " w - - hmvc 17; fmvn 44;", "1 w - - 17 44");
    ASSERT_READS(BOARD " b - - 3 9 ;D1 5 ;D2 35", "1 b - - 3 9");
}

TEST(operations_are_read_in_any_spelling)
{
    ASSERT_READS(BOARD " w - - bm h4 Kd1; am h3; id \"a; b\";",
                 "1 w - - 0 1 +h2h4 +e1d1 -h2h3 a; b");
    ASSERT_READS(BOARD "\tw\t–\t–\tBM h4!,h2h3 ; ID “x”", "1 w - - 0 1 +h2h4 +h2h3 x");
    ASSERT_READS(BOARD " w - - c0 \"bm h3; no\"; bm h4", "1 w - - 0 1 +h2h4");
    ASSERT_READS(BOARD " w - - 0 7 bm h4;id two words", "1 w - - 0 7 +h2h4 two words");
    ASSERT_READS(BOARD " w - - id \"one\tfield\"", "1 w - - 0 1 one field");
    ASSERT_READS("\"" BOARD " w - - bm h4; id \"\"x\"\";\"", "1 w - - 0 1 +h2h4 x");
}

TEST(headings_labels_and_comments_are_passed_over)
{
    ASSERT_READS("My tests, 1/2/2024\n\n# " BOARD " b\n```\n1. " BOARD " w\n\nFEN: " BOARD
                 " b\n```",
                 "5 w - - 0 1\n7 b - - 0 1");
}

TEST(games_are_not_taken_for_positions)
{
    ASSERT_READS("[FEN \"" BOARD " w - - 0 1\"]\n1. h4 *", "no positions");
    ASSERT_READS("1. e4 e5 2. Nf3 {\n" BOARD " w} *", "no positions");
    ASSERT_READS("See https://example.org/a/b/c/d\n[Event \"x\"]", "no positions");
}

TEST(a_bad_line_is_named_and_the_next_is_read)
{
    ASSERT_READS("8/8 w - -\n" BOARD " w - - bm Qh5;\nwords\n" BOARD "/8 w\n" BOARD
                 " w - - bm;\n" BOARD " b",
                 "1: there is no position on this line\n2: Qh5: not legal in this position\n"
                 "3: there is no position on this line\n4: the board has more than 8 ranks\n"
                 "5: bm or am names no move\n6 b - - 0 1");
}

TEST(a_line_has_a_limit)
{
    static char memory[2 * EPD_MAX_LINE];
    for (size_t length = EPD_MAX_LINE; length <= EPD_MAX_LINE + 1; length++) {
        Buffer text = buffer_over(memory, sizeof memory);
        buffer_add(&text, BOARD " w - - c0 ");
        while (text.length < length)
            buffer_add(&text, "x");
        buffer_add(&text, "\n" BOARD " b");
        ASSERT_READS(memory, length == EPD_MAX_LINE
                                 ? "1 w - - 0 1\n2 b - - 0 1"
                                 : "1: a line is longer than 65535 bytes\n2 b - - 0 1");
    }
}

TEST(a_test_wants_a_best_move_and_no_avoided_one)
{
    Epd epd = {0};
    assert_false(epd_is_test(&epd));
    epd.avoid = (EpdMoves){1, {1}};
    assert_true(epd_is_test(&epd) && epd_is_solved_with(&epd, 2, 0) &&
                !epd_is_solved_with(&epd, 1, 0));
    epd.best = (EpdMoves){2, {3, 4}};
    assert_true(epd_is_solved_with(&epd, 4, 0) && !epd_is_solved_with(&epd, 2, 0));
}

TEST(moves_after_a_position_are_played_or_named)
{
    ASSERT_READS(BOARD " w - - 0 1 moves h2h4 e8d8", "1 w - - 1 2");
    ASSERT_READS("position fen " BOARD " w - - moves e1d1", "1 b - - 1 1");
    ASSERT_READS("position startpos moves g1f3", "1 b KQkq - 1 1");
    ASSERT_READS(BOARD " w - - 0 1 1. Kd1 Kd8; bm h4", "1 w - - 2 2 +h2h4");
    ASSERT_READS(BOARD " w - - 0 1 moves h2h4 h4h5", "1: h4h5: not legal in this position");
    ASSERT_READS(
        BOARD " w - - 0 1 h2h4 e8d8",
        "1 w - - 0 1 (h2h4: it is not played, since the word \"moves\" does not come before it)");
    ASSERT_READS("startpos D4 197281", "1 w KQkq - 0 1");
    ASSERT_READS(BOARD " w - - 0 1\n1. h4 Kd8", "no positions");
    ASSERT_READS(BOARD " w\n2. Second\n[FEN \"" BOARD " b\"]",
                 "1 w - - 0 1\n2: there is no position on this line\n3 b - - 0 1");
}

TEST(mates_and_points_are_tests)
{
    ASSERT_READS(BOARD " w - - bm #1; 00:00;", "1 w - - 0 1 #1");
    ASSERT_READS(BOARD " b - - bm #-12; PV: Kd8 h4;", "1 b - - 0 1 #-12");
    ASSERT_READS(BOARD " w - - bm h4; dm 14;", "1 w - - 0 1 +h2h4 #14");
    ASSERT_READS(BOARD " w - - dm soon;", "1: dm needs the number of moves to the mate");
    ASSERT_READS(BOARD " w - - c0 \"h4=10, Kd1=3\";", "1 w - - 0 1 =h2h4 =e1d1");
    ASSERT_READS(BOARD " w - - c0 \"h4=10, Kb1=3\";",
                 "1 w - - 0 1 =h2h4 (Kb1: not legal in this position)");
    ASSERT_READS(BOARD " w - - c0 \"depth=10\";", "1 w - - 0 1");

    Epd epd = {.mate = 3};
    assert_true(epd_is_test(&epd) && epd_is_solved_with(&epd, 1, 3) &&
                epd_is_solved_with(&epd, 1, 2));
    assert_false(epd_is_solved_with(&epd, 1, 4) || epd_is_solved_with(&epd, 1, 0) ||
                 epd_is_solved_with(&epd, 1, -2));
    epd = (Epd){.rewarded = {2, {5, 6}}, .points = {3, 10}};
    assert_true(epd_is_solved_with(&epd, 6, 0) && !epd_is_solved_with(&epd, 5, 0));
    assert_true(epd_points(&epd, 5) == 3 && epd_points(&epd, 7) == 0 &&
                epd_most_points(&epd) == 10);
}

TEST(blanks_and_semicolons_may_be_careless)
{
    static const char *const operations[] = {
        " - - bm h4 + ; id x",      " - - ;bm h4;;id\"x\"",
        " - -bm h4 id \"x\"",       " - - bm h4 ce 30; id x",
        " - - id x bm h4",          " - - id \"x; bm h4;",
        " - - id \"x\" bm 1. h4 !", " bm h4; id x",
        " - -0 1; bm h4; id x;",    " - - acd 5 bm h4 c0 \"a remark\" id x",
    };
    for (size_t i = 0; i < sizeof operations / sizeof *operations; i++) {
        char memory[128];
        Buffer line = buffer_over(memory, sizeof memory);
        say(&line, BOARD " w%s", operations[i]);
        ASSERT_READS(memory, "1 w - - 0 1 +h2h4 x");
    }
    ASSERT_READS(BOARD " w - - bm h4/Kd1 or h3", "1 w - - 0 1 +h2h4 +e1d1 +h2h3");
    ASSERT_READS(BOARD " w - - id x am h4", "1 w - - 0 1 -h2h4 x");
    ASSERT_READS(BOARD " w - - id Zug am Rand dm 9", "1 w - - 0 1 #9 Zug am Rand");
}

TEST(a_bad_move_to_avoid_spoils_only_a_test_that_needs_it)
{
    ASSERT_READS(BOARD " w - - bm h4; am Kb1",
                 "1 w - - 0 1 +h2h4 (Kb1: not legal in this position)");
    ASSERT_READS(BOARD " w - - am Kb1; bm h4",
                 "1 w - - 0 1 +h2h4 (Kb1: not legal in this position)");
    ASSERT_READS(BOARD " w - - am Kb1", "1: Kb1: not legal in this position");
}

TEST(a_notice_longer_than_the_look_ahead_is_passed_over)
{
    static char memory[3 * DECODER_LOOKAHEAD];
    Buffer text = buffer_over(memory, sizeof memory);
    for (int line = 0; line < 200; line++)
        buffer_add(&text, "# This file may be copied by anyone who keeps this notice.\n");
    buffer_add(&text, BOARD " w - - 17 44");
    ASSERT_READS(text.text, "201 w - - 17 44");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counters_come_from_fields_or_operations),
        cmocka_unit_test(operations_are_read_in_any_spelling),
        cmocka_unit_test(headings_labels_and_comments_are_passed_over),
        cmocka_unit_test(games_are_not_taken_for_positions),
        cmocka_unit_test(a_bad_line_is_named_and_the_next_is_read),
        cmocka_unit_test(a_line_has_a_limit),
        cmocka_unit_test(a_test_wants_a_best_move_and_no_avoided_one),
        cmocka_unit_test(moves_after_a_position_are_played_or_named),
        cmocka_unit_test(mates_and_points_are_tests),
        cmocka_unit_test(blanks_and_semicolons_may_be_careless),
        cmocka_unit_test(a_bad_move_to_avoid_spoils_only_a_test_that_needs_it),
        cmocka_unit_test(a_notice_longer_than_the_look_ahead_is_passed_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
