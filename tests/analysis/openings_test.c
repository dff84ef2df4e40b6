// The named openings and the book.
#include <string.h>

#include "analysis/opening_lines.h"
#include "analysis/openings.h"
#include "analysis/rig.h"
#include "support/test.h"

static const char *name_of(const char *fen, const char *sans)
{
    static Opening opening;
    Line line;
    game_after(fen, sans, &line);
    Position start = position_of(fen);
    opening_get(opening_of_game(&start, line.moves, line.length), &opening);
    return opening.name;
}

TEST(every_line_is_legal_and_has_a_name_and_a_position_of_its_own)
{
    static Opening openings[256];
    assert_in_range(opening_count(), 200, 256);
    for (int number = 0; number < opening_count(); number++) {
        Opening *opening = &openings[number];
        opening_get(number, opening);
        assert_in_range(strlen(opening->name), 1, OPENING_NAME_SIZE - 2);
        assert_in_range(opening->nesting, 0, number ? opening[-1].nesting + 1 : 0);
        Position position = position_of(FEN_START);
        for (int ply = 0; ply < opening->length; ply++) {
            if (!position_is_legal(&position, opening->moves[ply]))
                fail_msg("%s", OPENING_LINES[number]);
            position_play(&position, opening->moves[ply]);
        }
        assert_int_equal(opening_of_game(&position, NULL, 0), number);
        for (int other = 0; other < number; other++)
            assert_string_not_equal(opening->name, openings[other].name);
    }
}

TEST(a_game_is_named_for_the_last_opening_that_it_passed)
{
    assert_string_equal(name_of(FEN_START, "e4 c5"), "Sicilian Defence");
    assert_string_equal(name_of(FEN_START, "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 h4 h5 a4"),
                        "Sicilian Defence: Najdorf Variation");
    assert_string_equal(name_of(FEN_START, "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5"),
                        "Two Knights Defence: Knight Attack");
    assert_string_equal(name_of(FEN_START, ""), "");
    assert_string_equal(name_of(FEN_START, "h4 h5"), "");
    assert_string_equal(name_of("k7/8/8/8/8/8/4P3/K7 w - - 0 1", "e4"), "");
}

TEST(the_order_of_the_moves_does_not_matter)
{
    assert_string_equal(name_of(FEN_START, "c4 e6 Nc3 Nf6 d4 Bb4"), "Nimzo-Indian Defence");
    assert_string_equal(name_of(FEN_START, "c4 e6 d4 d5"), "Queen's Gambit Declined");
    assert_string_equal(name_of(FEN_START, "e3 e6 e4 e5"), "Open Game");
}

TEST(the_book_varies_and_keeps_to_sound_lines)
{
    Position position = game_after(FEN_START, "e4 e5 Nf3", NULL).position;
    int knights = 0;
    for (unsigned seed = 0; seed < 200; seed++) {
        Move move = opening_book_move(&position, seed);
        knights += move == san_of(&position, "Nc6");
        assert_true(move == san_of(&position, "Nc6") || move == san_of(&position, "Nf6") ||
                    move == san_of(&position, "d6"));
    }
    assert_in_range(knights, 100, 195);
    position = game_after(FEN_START, "h4", NULL).position;
    assert_int_equal(opening_book_move(&position, 1), NO_MOVE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_is_legal_and_has_a_name_and_a_position_of_its_own),
        cmocka_unit_test(a_game_is_named_for_the_last_opening_that_it_passed),
        cmocka_unit_test(the_order_of_the_moves_does_not_matter),
        cmocka_unit_test(the_book_varies_and_keeps_to_sound_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
