// The nearest ASCII to a name.
#include "notation/fold.h"
#include "support/test.h"

TEST(names_lose_their_accents_and_keep_their_letters)
{
    const char *const cases[][2] = {{"Zoë Sørensen", "Zoe Sorensen"},
                                    {"Łukasz Dvořák", "Lukasz Dvorak"},
                                    {"Иван", "Ivan"},
                                    {"丁 \033[2J\n", "? ?[2J\n"},
                                    {"cut \xC3", "cut ?"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char text[32];
        Buffer out = buffer_over(text, sizeof text);
        fold_to_ascii(cases[i][0], "\n", &out);
        assert_string_equal(text, cases[i][1]);
    }
}

TEST(a_name_is_found_with_or_without_them)
{
    assert_true(fold_contains("Zoë Sørensen", "E SOR") && fold_contains("Reti", "réti") &&
                fold_contains("丁立人", "立"));
    assert_false(fold_contains("Zoë", "zoo") || fold_contains("丁立人", "侯"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_lose_their_accents_and_keep_their_letters),
        cmocka_unit_test(a_name_is_found_with_or_without_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
