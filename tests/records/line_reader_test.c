// Lines as pipes and files from any system deliver them.
#include <string.h>

#include "apps/common/line_reader.h"
#include "support/test.h"

// The lines joined by |, with ! for one that is too long.
static const char *lines_of(const char *bytes, size_t size)
{
    static char joined[256];
    char line[9];
    LineReader reader = {
        .file = fmemopen((void *)bytes, size, "rb"), .text = line, .size = sizeof line};
    int length = 0;
    for (LineStatus status; (status = line_read(&reader)) != LINE_END;) {
        assert_int_not_equal(status, LINE_FAILED);
        length += snprintf(joined + length, sizeof joined - (size_t)length, "%lu:%s|",
                           reader.number, status == LINE_TOO_LONG ? "!" : line);
    }
    fclose(reader.file);
    return joined;
}

#define LINES_OF(literal) lines_of(literal, sizeof(literal) - 1)

TEST(every_kind_of_line_end_counts_once)
{
    assert_string_equal(LINES_OF("a\nb\r\nc\rd\r\n\r\ne"), "1:a|2:b|3:c|4:d|5:|6:e|");
}

TEST(marks_are_dropped_and_utf16_is_narrowed)
{
    assert_string_equal(LINES_OF("\xEF\xBB\xBFuci\n"), "1:uci|");
    assert_string_equal(LINES_OF("\xFF\xFEx\0\r\0\n\0\x3A\x26"), "1:x|2:?|");
    assert_string_equal(LINES_OF("\xFE\xFF\0x\0\n\0y"), "1:x|2:y|");
    assert_string_equal(LINES_OF("\xFFx\0y"), "1:\xFFx?y|");
}

TEST(a_long_line_is_refused_and_the_next_is_whole)
{
    assert_string_equal(LINES_OF("12345678\n123456789\n123456789abc\r\nz"),
                        "1:12345678|2:!|3:!|4:z|");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_line_end_counts_once),
        cmocka_unit_test(marks_are_dropped_and_utf16_is_narrowed),
        cmocka_unit_test(a_long_line_is_refused_and_the_next_is_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
