// Dates and moments, held to the C library's calendar.
#include <stdio.h>
#include <time.h>

#include "notation/dates.h"
#include "support/test.h"

TEST(every_day_of_two_centuries_is_written_and_read_back)
{
    for (Moment moment = 1; moment < 6400000000000; moment += 86399999 - 3600123) {
        char text[40], expected[40];
        Buffer out = buffer_over(text, sizeof text);
        struct tm day;
        Moment read;
        gmtime_r(&(time_t){moment / 1000}, &day);
        const size_t length = strftime(expected, sizeof expected, "%Y%m%dT%H%M%S", &day);
        snprintf(expected + length, sizeof expected - length, ".%03dZ", (int)(moment % 1000));
        moment_write(moment, &out);
        assert_string_equal(text, expected);
        assert_true(moment_read(text, &read) && read == moment);
        assert_int_equal(date_of(moment),
                         (day.tm_year + 1900) * 10000 + (day.tm_mon + 1) * 100 + day.tm_mday);
    }
}

TEST(what_cannot_be_read_of_a_date_is_unknown)
{
    const char *const cases[][2] = {{"2026.12.25", "2026-12-25"},   {"2026/1/5", "2026-01-05"},
                                    {"1997.??.??", "1997-?\?-??"},  {"1997.13.02", "1997-?\?-??"},
                                    {"????.??.??", "???\?-?\?-??"}, {"", "???\?-?\?-??"},
                                    {"99999999999", "???\?-?\?-??"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char text[16];
        Buffer out = buffer_over(text, sizeof text);
        date_write(date_read(cases[i][0]), '-', &out);
        assert_string_equal(text, cases[i][1]);
    }
    assert_false(moment_read("20261225T1305", &(Moment){0}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_day_of_two_centuries_is_written_and_read_back),
        cmocka_unit_test(what_cannot_be_read_of_a_date_is_unknown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
