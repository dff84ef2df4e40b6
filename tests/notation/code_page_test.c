// Texts from before UTF-8, with nothing to say which alphabet they are in.
#include <string.h>

#include "notation/decoder.h"
#include "notation/say.h"
#include "support/test.h"

#define PETROV "\xCF\xE5\xF2\xF0\xEE\xE2"

// The text, and then any doubt with its line.
static const char *decoded(const char *bytes, CodePage page)
{
    static char memory[256];
    char words[128];
    Buffer text = buffer_over(memory, sizeof memory), doubt = buffer_over(words, sizeof words);
    Decoder decoder;
    decoder_open_bytes(&decoder, bytes, strlen(bytes));
    decoder.hints.code_page = page;
    for (int32_t c; (c = decoder_take(&decoder)) != DECODER_END;)
        buffer_add_character(&text, c);
    const long line = decoder_take_doubt(&decoder, &doubt);
    if (line)
        say(&text, " (%d: %s)", (int)line, words);
    return memory;
}

#define ASSERT_GUESSES(bytes, wanted) assert_string_equal(decoded(bytes, CODE_PAGE_AUTO), wanted)

TEST(the_alphabet_is_told_from_the_words)
{
    ASSERT_GUESSES(PETROV, "Петров");
    ASSERT_GUESSES("\xF0\xC5\xD4\xD2\xCF\xD7", "Петров");
    ASSERT_GUESSES("\x8F\xA5\xE2\xE0\xAE\xA2", "Петров");
    ASSERT_GUESSES("Wa\xB3\xEAsa", "Wałęsa");
    ASSERT_GUESSES("S\xF8rensen, M\xFCller, Mu\xF1oz", "Sørensen, Müller, Muñoz");
    ASSERT_GUESSES("H\x81gel", "Hügel");
    ASSERT_GUESSES("2. \xCA"
                   "f3 \xCA"
                   "c6 3. \xD1"
                   "b5",
                   "2. Кf3 Кc6 3. Сb5");
}

TEST(a_file_may_be_joined_from_several)
{
    ASSERT_GUESSES(PETROV "\nM\xFCller\nИванов\n" PETROV, "Петров\nMüller\nИванов\nПетров");
}

TEST(a_doubtful_guess_is_named_until_the_option_settles_it)
{
    ASSERT_GUESSES(
        "\nDvo\xF8\xE1k",
        "\nDvořák (2: the text is read as windows-1250, but may be in another encoding)");
    assert_string_equal(decoded("Dvo\xF8\xE1k", CODE_PAGE_WINDOWS_1250), "Dvořák");
    assert_string_equal(decoded(PETROV, CODE_PAGE_WINDOWS_1252), "Ïåòðîâ");
}

TEST(each_page_can_be_named_and_leaves_utf8_alone)
{
    static const char *const wanted[CODE_PAGE_COUNT] = {
        [CODE_PAGE_WINDOWS_1252] = "àðþ é", [CODE_PAGE_WINDOWS_1250] = "ŕđţ é",
        [CODE_PAGE_WINDOWS_1251] = "арю é", [CODE_PAGE_WINDOWS_1253] = "ΰπώ é",
        [CODE_PAGE_WINDOWS_1254] = "àğş é", [CODE_PAGE_KOI8] = "ЮПЧ é"};
    for (CodePage page = CODE_PAGE_WINDOWS_1252; page < CODE_PAGE_DOS_850; page++)
        assert_string_equal(decoded("\xE0\xF0\xFE é", page), wanted[page]);
    assert_string_equal(decoded("\x82\xA4\xE1 é", CODE_PAGE_DOS_850), "éñß é");
    assert_string_equal(decoded("\x82\xA4\xE1 é", CODE_PAGE_DOS_866), "Вдс é");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_alphabet_is_told_from_the_words),
        cmocka_unit_test(a_file_may_be_joined_from_several),
        cmocka_unit_test(a_doubtful_guess_is_named_until_the_option_settles_it),
        cmocka_unit_test(each_page_can_be_named_and_leaves_utf8_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
