// Piece letters in other languages: in a game, in a move by itself, and as typed.
#include <stdio.h>
#include <string.h>

#include "notation/fen.h"
#include "notation/move_text.h"
#include "notation/pgn_outline.h"

#define DUTCH   "1. e4 e5\n2. Pf3 Pc6 3. Pc3 Pf6 *"
#define KNIGHTS "1. e4 e5 2. Nf3 Nc6 3. Nc3 Nf6 *"

// Every piece moves, and a pawn becomes a knight.
#define WHOLE_GAME "1. e4 d5 2. exd5 %sf6 3. %sb5+ c6 4. dxc6 %sb6 5. cxb7+ %sd8 6. bxa8=%s %sg8 *"

static Language language_named(const char *name)
{
    Language language = 0;
    while (strcmp(language_names[language], name) != 0)
        assert_true(++language < LANGUAGE_COUNT);
    return language;
}

static const char *read_in(const char *name, const char *text)
{
    return outline(text, (TextHints){.language = language_named(name)}, OUTLINE_MEMORY);
}

TEST(each_language_is_worked_out_from_a_game)
{
    // The language, then its knight, bishop, rook, queen and king.
    static const char *const sets[][6] = {
        {"czech", "J", "S", "V", "D", "K"},      {"danish", "S", "L", "T", "D", "K"},
        {"dutch", "P", "L", "T", "D", "K"},      {"english", "N", "B", "R", "Q", "K"},
        {"estonian", "R", "O", "V", "L", "K"},   {"finnish", "R", "L", "T", "D", "K"},
        {"french", "C", "F", "T", "D", "R"},     {"german", "S", "L", "T", "D", "K"},
        {"hungarian", "H", "F", "B", "V", "K"},  {"icelandic", "R", "B", "H", "D", "K"},
        {"italian", "C", "A", "T", "D", "R"},    {"norwegian", "S", "L", "T", "D", "K"},
        {"polish", "S", "G", "W", "H", "K"},     {"portuguese", "C", "B", "T", "D", "R"},
        {"romanian", "C", "N", "T", "D", "R"},   {"spanish", "C", "A", "T", "D", "R"},
        {"swedish", "S", "L", "T", "D", "K"},    {"russian", "К", "С", "Л", "Ф", "Кр"},
        {"ukrainian", "К", "С", "Т", "Ф", "Кр"}, {"bulgarian", "К", "О", "Т", "Д", "Ц"},
        {"serbian", "С", "Л", "Т", "Д", "К"},    {"auto", "♞", "♗", "♜", "♛", "♚"},
    };
    char wanted[256], text[256];
    snprintf(wanted, sizeof wanted, WHOLE_GAME, "N", "B", "Q", "K", "N", "R");
    assert_int_equal(sizeof sets / sizeof *sets, LANGUAGE_COUNT);
    for (int i = 0; i < LANGUAGE_COUNT; i++) {
        const char *const *set = sets[i];
        snprintf(text, sizeof text, WHOLE_GAME, set[1], set[2], set[4], set[5], set[1], set[3]);
        ASSERT_READS(text, wanted);
        assert_string_equal(read_in(set[0], text), wanted);
    }
}

TEST(each_game_has_its_own_language)
{
    ASSERT_READS("1. d4 Sf6 2. c4 e6 3. Sc3 Lb4 4. Dc2 O-O *\n1. Cf3 *\n1. Nf3 *",
                 "1. d4 Nf6 2. c4 e6 3. Nc3 Bb4 4. Qc2 O-O *\n1. Nf3 *\n1. Nf3 *");
    assert_string_equal(read_in("french", "1. a4 a5 2. Ra3 *\n1. Sf3 *"),
                        "1. a4 a5 2. Ra3 *\n1. Nf3 *");
}

TEST(two_legal_readings_are_named_until_the_option_settles_it)
{
    ASSERT_READS(DUTCH, KNIGHTS
                 "\n2: the piece letters are read as dutch, but may be english --piece-letters");
    assert_string_equal(read_in("dutch", DUTCH), KNIGHTS);
    assert_string_equal(read_in("english", DUTCH), "1. e4 e5 2. f3 c6 3. c3 f6 *");
    ASSERT_READS("1. e4 e5 2. Se2 *", "1. e4 e5 2. Ne2 *\n1: the piece letters are read as german, "
                                      "but may be czech --piece-letters");
    assert_string_equal(read_in("czech", "1. e4 e5 2. Se2 *"), "1. e4 e5 2. Be2 *");
    assert_contains(outline("1. d4 *\nstartpos moves e4 e5 Se2", (TextHints){0}, OUTLINE_MEMORY),
                    "--piece-letters");
}

TEST(a_slip_in_english_does_not_pass_for_another_language)
{
    ASSERT_READS("1. e4 e5 2. Nc4 Nf6 *", "1: move 2. Nc4: not legal in this position");
    ASSERT_READS("1. e4 e5 2. Re2 *",
                 "1: move 2. Re2: not legal in this position; the piece letters are read as "
                 "english, but may be french --piece-letters");
    ASSERT_READS("1. e4 e5 2. Nc4 Nc5 *", "1. e4 e5 2. Bc4 Bc5 *\n1: the piece letters are read as "
                                          "romanian, but may be english --piece-letters");
    assert_string_equal(read_in("french", "1. e4 e5 2. Re2 *"), "1. e4 e5 2. Ke2 *");
}

TEST(our_own_games_are_english_in_any_setting)
{
#define ROOK_OR_KING "[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"] 1. Rd1 *"
    assert_string_equal(read_in("french", ROOK_OR_KING), "1. Kd1 *");
    assert_string_equal(read_in("french", "[ZedcadeFormat \"2\"]" ROOK_OR_KING), "1. Rd1 *");
}

typedef const char *Reader(const Position *, const char *, Language, Move *);

// The move in UCI's form, or the fault.
static const char *after_e4_e5(Reader *read, const char *language, const char *text)
{
    static char uci[MOVE_TEXT_SIZE];
    Position position;
    Move move;
    assert_null(
        fen_read("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2", &position));
    const char *fault = read(&position, text, language_named(language), &move);
    if (fault)
        return fault;
    uci_move_write(move, uci);
    return uci;
}

TEST(a_typed_letter_is_the_players_own_first_and_else_english)
{
    static const char *const cases[][3] = {
        {"dutch", "Pf3", "g1f3"},   {"dutch", "f3", "f2f3"},   {"dutch", "Nf3", "g1f3"},
        {"german", "lc4", "f1c4"},  {"german", "Bc4", "f1c4"}, {"german", "d4", "d2d4"},
        {"german", "D4", "d2d4"},   {"german", "dh5", "d1h5"}, {"french", "Re2", "e1e2"},
        {"french", "cc3", "b1c3"},  {"french", "c3", "c2c3"},  {"russian", "Крe2", "e1e2"},
        {"russian", "Ke2", "g1e2"}, {"auto", "Pf3", "f2f3"},   {"auto", "Sf3", "not a move"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_string_equal(after_e4_e5(san_read_typed, cases[i][0], cases[i][1]), cases[i][2]);
}

TEST(a_move_by_itself_is_read_in_any_letters_that_leave_no_doubt)
{
    assert_string_equal(after_e4_e5(san_read_alone, "auto", "Cf3"), "g1f3");
    assert_string_equal(after_e4_e5(san_read_alone, "auto", "Se2"), san_two_readings);
    assert_string_equal(after_e4_e5(san_read_alone, "auto", "Pf3"), san_two_readings);
    assert_string_equal(after_e4_e5(san_read_alone, "english", "Pf3"), "f2f3");
    assert_string_equal(after_e4_e5(san_read_alone, "czech", "Se2"), "f1e2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_language_is_worked_out_from_a_game),
        cmocka_unit_test(each_game_has_its_own_language),
        cmocka_unit_test(two_legal_readings_are_named_until_the_option_settles_it),
        cmocka_unit_test(a_slip_in_english_does_not_pass_for_another_language),
        cmocka_unit_test(our_own_games_are_english_in_any_setting),
        cmocka_unit_test(a_typed_letter_is_the_players_own_first_and_else_english),
        cmocka_unit_test(a_move_by_itself_is_read_in_any_letters_that_leave_no_doubt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
