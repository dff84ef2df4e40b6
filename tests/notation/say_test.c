// say() beside the C library's printf.
#include "notation/say.h"

#include <limits.h>
#include <stdio.h>

#include "support/test.h"

static char ours[200], theirs[200];

#define EXPECT_AS_PRINTF(...)                                                                      \
    do {                                                                                           \
        Buffer out = buffer_over(ours, sizeof ours);                                               \
        say(&out, __VA_ARGS__);                                                                    \
        snprintf(theirs, sizeof theirs, __VA_ARGS__);                                              \
        assert_string_equal(ours, theirs);                                                         \
    } while (0)

TEST(each_conversion_takes_its_own_type)
{
    EXPECT_AS_PRINTF("%u %d", UINT_MAX, INT_MIN);
    EXPECT_AS_PRINTF("100%% of %s%c", "it", '!');
    EXPECT_AS_PRINTF("%ld %lu %lld %llu %zu", LONG_MIN, ULONG_MAX, LLONG_MIN, ULLONG_MAX, SIZE_MAX);
    EXPECT_AS_PRINTF("%X %02X", 0x3FDEU, 0xAU);
    EXPECT_AS_PRINTF("%x %llx", 0xBEEFU, ULLONG_MAX);
}

TEST(widths_and_precisions)
{
    EXPECT_AS_PRINTF("[%2d] [%2d] [%-4d] [%04d] [%04d] [%08x]", 7, 123, -5, -5, 42, 255U);
    EXPECT_AS_PRINTF("[%6s] [%-6s] [%.2s] [%.*s] [%-*u]", "ab", "ab", "abc", 1, "xy", 3, 9U);
}

TEST(a_conversion_that_it_lacks_shows_and_takes_no_argument)
{
    Buffer out = buffer_over(ours, sizeof ours);
    say(&out, "%d, %.1f and %s", 1, 2.5, "more");
    assert_string_equal(ours, "1, %.1f and %s");
}

TEST(a_full_buffer_never_splits_a_character)
{
    char memory[5];
    Buffer buffer = buffer_over(memory, sizeof memory);
    buffer_add(&buffer, "ab♞");
    buffer_add(&buffer, "c");
    assert_string_equal(buffer.text, "ab");
    assert_true(buffer.overflowed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_conversion_takes_its_own_type),
        cmocka_unit_test(widths_and_precisions),
        cmocka_unit_test(a_conversion_that_it_lacks_shows_and_takes_no_argument),
        cmocka_unit_test(a_full_buffer_never_splits_a_character),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
