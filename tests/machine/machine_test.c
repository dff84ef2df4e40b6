// The drawing helpers, reading a screen back, random numbers, and the headless host itself.
#include "hosts/headless/spectrum_reader.h"
#include "machine/font.h"
#include "machine/random.h"
#include "support/expect.h"

TEST(pixels_lie_where_a_spectrum_has_them)
{
    static const struct {
        uint8_t x, y;
        uint16_t address;
        uint8_t byte;
    } pixels[] = {{0, 0, 0x4000, 0x80},
                  {9, 1, 0x4101, 0x40},
                  {0, 8, 0x4020, 0x80},
                  {0, 64, 0x4800, 0x80},
                  {255, 191, 0x57FF, 0x01}};
    spectrum_clear(ATTRIBUTE_BRIGHT | ATTRIBUTE(INK_WHITE, INK_BLUE));
    assert_int_equal(headless.border, INK_BLUE);
    for (size_t i = 0; i < sizeof pixels / sizeof pixels[0]; i++) {
        spectrum_plot(pixels[i].x, pixels[i].y, INK_RED);
        assert_int_equal(spectrum_video[pixels[i].address - 0x4000], pixels[i].byte);
    }
    expect_attribute(23, 31, 0x4A);
    expect_attribute(23, 30, 0x4F);
}

TEST(text_stops_at_the_edge_and_shows_strange_codes_as_queries)
{
    spectrum_clear(INK_WHITE);
    assert_int_equal(spectrum_print(3, 28, INK_RED, "a\tbcdef"), SPECTRUM_COLUMNS);
    expect_row(3, "                            a?bc");
    expect_row(4, "");
    spectrum_number(5, spectrum_number(5, 0, INK_RED, 7), INK_RED, 30);
    expect_row(5, " 730");
}

TEST(every_letter_reads_back_as_itself)
{
    for (int letter = FONT_FIRST; letter <= FONT_LAST; letter++) {
        spectrum_letter(23, 31, INK_WHITE, (char)letter);
        assert_int_equal(spectrum_read_cell(spectrum_video, 23, 31), letter);
        assert_int_equal(spectrum_read_letter(spectrum_video, 23, 31), letter);
    }
}

TEST(every_glyph_reads_back_as_itself)
{
    for (int glyph = 0; glyph < GLYPHS_COUNT; glyph++) {
        spectrum_put(9, 9, INK_WHITE, glyphs[glyph]);
        assert_int_equal(spectrum_read_cell(spectrum_video, 9, 9), SPECTRUM_READ_GLYPH + glyph);
    }
}

TEST(other_dots_are_a_picture)
{
    spectrum_put(0, 0, INK_WHITE,
                 (const uint8_t[]){0xAA, 0x55, 0xAA, 0x55, 0xAA, 0x55, 0xAA, 0x55});
    assert_int_equal(spectrum_read_cell(spectrum_video, 0, 0), SPECTRUM_READ_PICTURE);
}

TEST(random_numbers_visit_every_value_and_never_change)
{
    static bool by_count[1 << 16], by_seed[1 << 16];
    for (uint32_t i = 0; i < 1 << 16; i++) {
        by_count[random_number(7, (uint16_t)i)] = true;
        by_seed[random_number((uint16_t)i, 7)] = true;
    }
    assert_null(memchr(by_count, false, sizeof by_count));
    assert_null(memchr(by_seed, false, sizeof by_seed));

    // Saved games depend on these.
    assert_int_equal(random_number(0, 0), 47330);
    assert_int_equal(random_number(1, 2), 47566);
    assert_int_equal(random_number(65535, 65535), 36256);
}

TEST(the_headless_clock_moves_only_by_waiting)
{
    headless_reset();
    headless_idle(250);
    headless_type("k");
    assert_int_equal(machine_wait_event(100), EVENT_NONE);
    machine_tone(60, 40);
    assert_int_equal(machine_wait_event(WAIT_FOREVER), 'k');
    assert_int_equal(machine_milliseconds(), 290);
    assert_int_equal(headless.tones[0].start, 100);
}

TEST(leaving_the_headless_host_is_sticky)
{
    headless_reset();
    assert_int_equal(machine_wait_event(10), EVENT_LEAVE);
    headless_type("k");
    machine_tone(60, 40);
    assert_int_equal(machine_wait_event(10), EVENT_LEAVE);
    assert_int_equal(machine_next_turn(), HELD_LEAVE);
    assert_int_equal(machine_poll(), THINK_LEAVE);
    assert_int_equal(headless.now, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pixels_lie_where_a_spectrum_has_them),
        cmocka_unit_test(text_stops_at_the_edge_and_shows_strange_codes_as_queries),
        cmocka_unit_test(every_letter_reads_back_as_itself),
        cmocka_unit_test(every_glyph_reads_back_as_itself),
        cmocka_unit_test(other_dots_are_a_picture),
        cmocka_unit_test(random_numbers_visit_every_value_and_never_change),
        cmocka_unit_test(the_headless_clock_moves_only_by_waiting),
        cmocka_unit_test(leaving_the_headless_host_is_sticky),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
