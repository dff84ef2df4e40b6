// PGN as it is really saved. Each case gives a text and what is written back for it, less the tags.
#include "notation/pgn_outline.h"

#include <string.h>

static void assert_event(const char *text, const char *wanted)
{
    PgnGame game = only_game(text);
    assert_string_equal(pgn_tag(&game, "Event"), wanted);
}

TEST(tags_are_read_as_they_were_meant)
{
    assert_event("\xEF\xBB\xBF[Event \"First\"]\r\n\r\n1. c4 e5 *\r\n", "First");
    assert_event("[Event \"Caf\xE9\"] *", "Café");
    assert_event("[ event\t\"x\" ][Site \"y\"] *", "x");
    assert_event("[Event \"a \\\"b\\\" \\\\ {c} ]\"] *", "a \"b\" \\ {c} ]");
    assert_event("[Event \"The \"Big\" One\"] *", "The \"Big\" One");
    assert_event("[Event \"C:\\Games\\\"]\n*", "C:\\Games\\");
    assert_event("[Event “Rock – Paper’s”] *", "Rock – Paper’s");
    assert_event("[Event 'x'] *", "x");
    assert_event("[Event Bare words] *", "Bare words");
    assert_event("[Event \"Folded\nby mail\"] *", "Folded by mail");
}

TEST(moves_are_read_in_any_spelling)
{
    ASSERT_READS("1. g3 d5 2. Bg2 Nc6 3. Nf3 Bf5 4. 0-0 Qd7 5. d3 0-0-0 0-1",
                 "1. g3 d5 2. Bg2 Nc6 3. Nf3 Bf5 4. O-O Qd7 5. d3 O-O-O 0-1");
    ASSERT_READS("1.e4 1...e5 2 Nf3 2. ... Nc6 3.Bc4,Nf6 4.0-0 1 - 0",
                 "1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. O-O 1-0");
    ASSERT_READS("1.\xC2\xA0"
                 "e4 1…♞f6 2.♗c4 ♞×e4 3.♘f3 e6 4.O–O ½–½",
                 "1. e4 Nf6 2. Bc4 Nxe4 3. Nf3 e6 4. O-O 1/2-1/2");
    ASSERT_READS("1. E4 D5 2. EXD5 c7-c5 3. dxc6 e.p. nf6 4. cb e6 5. bxa8(N) 1:0",
                 "1. e4 d5 2. exd5 c5 3. dxc6 Nf6 4. cxb7 e6 5. bxa8=N 1-0");
    ASSERT_READS("e2e4 e7e5 g1f3", "1. e4 e5 2. Nf3 *");
    ASSERT_READS("[FEN \"4k3/p7/8/8/8/8/7P/4K3 b – - 0 30\"]\n\n30... a5 31. h4 *",
                 "30... a5 31. h4 *");
}

TEST(annotations_are_kept)
{
    ASSERT_READS("1. b3 (1. g3 g6 (1... h5 {odd :)} 2. h4) 2. Bg2) 1... e5 2. Bb2 *",
                 "1. b3 (1. g3 g6 (1... h5 {odd :)} 2. h4) 2. Bg2) 1... e5 2. Bb2 *");
    ASSERT_READS("{start} 1. b3 {[%eval -0.1]} {[%clk 0:02:59]} 1... e5?! $6 {[%clk 0:02:58]} "
                 "2. Bb2 *",
                 "{start} 1. b3 {[%eval -0.1]} {[%clk 0:02:59]} 1... e5 $6 $6 {[%clk 0:02:58]} "
                 "2. Bb2 *");
    ASSERT_READS("1. b3 e5 ± 2. Bb2 = Nc6+- 3. e3!!+/= N *",
                 "1. b3 e5 $16 2. Bb2 $10 Nc6 $18 3. e3 $3 $14 $146 *");
    ASSERT_READS("1. b3 1-0 ; resigned\n{on time}\n", "1. b3 {resigned} {on time} 1-0");
    ASSERT_READS("1. b3 1-0\r\n{on time}\r\n", "1. b3 {on time} 1-0");
    ASSERT_READS("1. b3 e5 (1... Pass 2. Bb2) (1... NULL) *",
                 "1. b3 e5 (1... -- 2. Bb2) (1... --) *");
    ASSERT_READS("1. b3 e5 (1... -- 2. Bb2) 2. Bb2 (2. Z0 d5) *",
                 "1. b3 e5 (1... -- 2. Bb2) 2. Bb2 (2. -- d5) *");
    ASSERT_READS("1. c4 {d\xE9"
                 "but\n  two} e5 ; a } b\n%skipped\n2. g3 1-0 {the end}",
                 "1. c4 {début two} 1... e5 {a ) b} 2. g3 {the end} 1-0");
    ASSERT_READS("1. e4 {a} $1 ($142 1. d4 $2) $14 e5 $3 *",
                 "1. e4 $1 $14 {a} (1. d4 $142 $2) 1... e5 $3 *");
    ASSERT_READS("1. e4 () ( {why} ) (1. d4 1-0) e5 {} *", "1. e4 {why} (1. d4) 1... e5 *");
    ASSERT_READS("1. e4 {see\n[Event \"x\"] there} *", "1. e4 {see [Event \"x\"] there} *");
}

TEST(games_are_told_apart)
{
    ASSERT_READS("[Event \"A\"]\n\n1. b3 e5 2. Bb2", "1. b3 e5 2. Bb2 *");
    ASSERT_READS("[Event \"A\"]\n\n\n\n1. b3 e5 *", "1. b3 e5 *");
    ASSERT_READS("[Event \"A\"]\n\n[Result \"1-0\"]\n1. e4\n[Event \"B\"]\n1. d4 *",
                 "1. e4 1-0\n1. d4 *");
    ASSERT_READS("[Event \"A\"]\n\n[Event \"B\"]\n1. d4 *", "*\n1. d4 *");
    ASSERT_READS("1. e4 e5\n\n1. d4 d5 1-0 1. c4 *", "1. e4 e5 *\n1. d4 d5 1-0\n1. c4 *");
    ASSERT_READS("", "");
}

TEST(the_page_around_a_game_is_ignored)
{
    ASSERT_READS("Best games (2024); page 1.\n[Download PGN]\n1. Introduction\n```pgn\n"
                 "[Event \"A\"]\n1. e4 e5 1-0\n```\nThanks for reading!",
                 "1. e4 e5 1-0");
    ASSERT_READS("<pre>[pgn][Event \"A\"]<br>1. e4 [#] e5[/pgn]</pre>", "1. e4 e5 *");
    ASSERT_READS("1.&nbsp;e4&nbsp;&nbsp;e5 {a&nbsp;b}&nbsp;1-0&nbsp;", "1. e4 e5 {a&nbsp;b} 1-0");
    ASSERT_READS("My game: 1. e4 e5 *", "1. e4 e5 *");
}

TEST(a_bad_game_is_named_and_the_next_is_read)
{
    ASSERT_READS("1. e4 e5\n2. Ke3 {1-0} (2. a3 *) a6\n[Event \"B\"] 1. d4",
                 "2: move 2. Ke3: not legal in this position\n1. d4 *");
    ASSERT_READS("1. e4 (1. d4 *\n\n[Event \"B\"] *", "1: a variation is not closed with )\n*");
    ASSERT_READS("1. e4\n{oops *\n\n[Event \"B\"] 1. d4 {x} *",
                 "2: a comment is not closed with }\n1. d4 {x} *");
    ASSERT_READS("[FEN \"8/8/8/8/8/8/8/K7 w\"] 1. Kb1 *", "1: the FEN tag: Black has no king");
    ASSERT_READS("[Variant \"Atomic\"] 1. e4 *",
                 "1: variant Atomic: only standard chess can be read");
}

TEST(a_fault_beside_the_main_line_is_named_and_the_game_is_kept)
{
    ASSERT_READS("1. e4 (1. e5) *", "1. e4 {e5} *\n1: move 1. e5: not legal in this position");
    ASSERT_READS(
        "1. e4 f5 2. Qh5+ g6 (2... -- 3. Qxe8) *",
        "1. e4 f5 2. Qh5+ g6 {--} {Qxe8} *\n1: move 2... --: a side in check may not pass");
    ASSERT_READS("1. e4 ) e5 *", "1. e4 e5 *\n1: bracket ): no variation is open");
    ASSERT_READS("[Event \"A\"] (1. d4) *",
                 "{d4} *\n1: move 1. (: a variation must follow the move that it replaces");
    ASSERT_READS(
        "[Event \"A\n[Site \"x\"] 1. e4 *\n1. d4 *",
        "1. e4 *\n1: tag Event: it is not closed with \"], and is read to the line's end\n1. d4 *");
    ASSERT_READS("1. e4 $256 *",
                 "1. e4 {$256} *\n1: move 1... $256: not a move, so it is kept as a comment");
    assert_true(only_game("1. e4 (1. e5) *").is_partial);
    assert_false(only_game("1. e4 $256 *").is_partial);
}

TEST(stray_moves_are_not_lost_in_silence)
{
    const char *error =
        "1: these moves do not start at move 1, and no FEN tag gives their position";
    ASSERT_READS("12. Nf3 Nf6 *", error);
    ASSERT_READS("1. Zz9 e5 2. Nf3 *", error);
}

TEST(nesting_has_a_limit)
{
    static char memory[1 << 12];
    for (int depth = PGN_MAX_NESTING; depth <= PGN_MAX_NESTING + 1; depth++) {
        Buffer text = buffer_over(memory, sizeof memory);
        buffer_add(&text, "1. e4");
        for (int i = 0; i < 2 * depth; i++)
            buffer_add(&text, i < depth ? " (1. d4" : ")");
        buffer_add(&text, " *");
        ASSERT_READS(memory, depth == PGN_MAX_NESTING
                                 ? memory
                                 : "1: move 1... (: variations are nested more than 255 deep");
    }
}

TEST(a_game_is_whole_or_refused_in_any_memory)
{
    const char *text = "[Event \"A long name\"] 1. e4 {a remark} (1. d4) () 1... e5 $1 *";
    bool fitted = false;
    for (size_t size = 0; size < 512; size++) {
        const char *read = outline(text, (TextHints){0}, size);
        fitted = fitted || strcmp(read, "1: the game is too long") != 0;
        if (fitted)
            assert_string_equal(read, "1. e4 {a remark} (1. d4) 1... e5 $1 *");
    }
    assert_true(fitted);
}

TEST(the_export_format_is_kept_to)
{
    PgnGame game = only_game("[Zed \"1\"][white \"O'Neil \\\"{}\\\"\"][Result \"1/2\"]"
                             "[FEN \"4k3/p7/8/8/8/8/7P/4K3 b\"] a5 {one two three four five six "
                             "seven eight nine ten eleven twelve thirteen [%clk 0:01:00] end} h4");
    char memory[1024];
    Buffer out = buffer_over(memory, sizeof memory);
    pgn_write(&game, &out);
    assert_string_equal(memory,
                        "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n"
                        "[White \"O'Neil \\\"{}\\\"\"]\n[Black \"?\"]\n[Result \"1/2-1/2\"]\n"
                        "[FEN \"4k3/p7/8/8/8/8/7P/4K3 b - - 0 1\"]\n[SetUp \"1\"]\n[Zed \"1\"]\n\n"
                        "1... a5 {one two three four five six seven eight nine ten eleven twelve\n"
                        "thirteen [%clk 0:01:00] end} 2. h4 1/2-1/2\n\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tags_are_read_as_they_were_meant),
        cmocka_unit_test(moves_are_read_in_any_spelling),
        cmocka_unit_test(annotations_are_kept),
        cmocka_unit_test(games_are_told_apart),
        cmocka_unit_test(the_page_around_a_game_is_ignored),
        cmocka_unit_test(a_bad_game_is_named_and_the_next_is_read),
        cmocka_unit_test(a_fault_beside_the_main_line_is_named_and_the_game_is_kept),
        cmocka_unit_test(stray_moves_are_not_lost_in_silence),
        cmocka_unit_test(nesting_has_a_limit),
        cmocka_unit_test(a_game_is_whole_or_refused_in_any_memory),
        cmocka_unit_test(the_export_format_is_kept_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
