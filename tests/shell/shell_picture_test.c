// Screens as pixels, and marks that differ without colour.
#include <string.h>

#include "hosts/picture/paint.h"
#include "machine/blocks.h"
#include "machine/spectrum.h"
#include "shell/player.h"

static ScreenPicture picture;
static uint8_t video[SPECTRUM_VIDEO_BYTES];

static unsigned colour_at(int x, int y)
{
    const Pixel pixel = picture.pixels[y][x];
    return (unsigned)(pixel.red << 16 | pixel.green << 8 | pixel.blue);
}

TEST(a_spectrum_dot_is_two_pixels_square_in_its_cells_colours)
{
    Screen screen = {SCREEN_SPECTRUM, video, .border = INK_CYAN};
    memset(video, 0, sizeof video);
    video[0x0B25] = 0x20; // the dot at 42, 75
    video[SPECTRUM_ATTRIBUTE(9, 5)] =
        ATTRIBUTE(INK_RED, INK_BLUE) | ATTRIBUTE_BRIGHT | ATTRIBUTE_FLASH;
    picture_draw_screen(&picture, &screen, NULL, 0);
    assert_int_equal(colour_at(84, 150), 0xFF0000);
    assert_int_equal(colour_at(85, 151), 0xFF0000);
    assert_int_equal(colour_at(86, 151), 0x0000FF);
    assert_int_equal(screen_border(&screen) >> 16 & 0xFF, 0xD7);

    screen.flashed = true;
    picture_draw_screen(&picture, &screen, NULL, 0);
    assert_int_equal(colour_at(84, 150), 0x0000FF);
}

TEST(each_bit_of_a_block_lights_its_own_sixth)
{
    for (int dot = 0; dot < 6; dot++) {
        memset(video, ' ', sizeof video);
        video[BLOCK_AT(15, 63)] = (uint8_t)(BLOCK_EMPTY | 1 << dot);
        picture_draw_screen(&picture, &(Screen){SCREEN_TRS80, .video = video}, NULL, 0);
        for (int part = 0; part < 6; part++)
            assert_int_equal(colour_at(504 + part % 2 * 4, 360 + part / 2 * 8) != colour_at(0, 0),
                             part == dot);
    }
}

TEST(marks_differ_in_shape)
{
    enum { KINDS = MARK_CHECK + 1, SIDE = 64 };
    static bool shapes[KINDS][SIDE][SIDE];
    memset(video, ' ', sizeof video);
    for (MarkKind kind = 0; kind <= MARK_CHECK; kind++) {
        const Mark marks[] = {{kind, {1, 1, 6, 4}}, {kind, {20, 1, 6, 4}}};
        const Screen screen = {SCREEN_JUPITER, video, .black_on_white = true};
        picture_draw_screen(&picture, &screen, marks, kind == MARK_LINE ? 2 : 1);
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++)
                shapes[kind][y][x] = kind == MARK_CHECK ? colour_at(x, y) != colour_at(400, 300)
                                                        : colour_at(x, y) == 0;
        assert_non_null(memchr(shapes[kind], true, sizeof shapes[kind]));
        for (MarkKind other = 0; other < kind; other++)
            assert_memory_not_equal(shapes[kind], shapes[other], sizeof shapes[kind]);
    }
}

TEST(text_wraps_at_spaces_and_line_ends_and_breaks_only_long_words)
{
    const char *text = "one two three\nk\tterm here\n0123456789012345678901";
    const uint8_t widths[] = {7, 7, 20, 20, 20, 20};
    const uint8_t lengths[] = {7, 5, 6, 4, 20, 2};
    for (int row = 0; row < 6; row++)
        assert_int_equal(frame_wrap(text, widths[row], &text), lengths[row]);
    assert_string_equal(text, "");
}

TEST(the_icon_is_a_z_on_a_tile_with_clear_corners)
{
    Pixel icon[ICON_SIZE][ICON_SIZE];
    memset(icon, 0xFF, sizeof icon);
    picture_draw_icon(icon);
    assert_true(icon[0][0].alpha == 0 && icon[63][63].alpha == 0 && icon[32][0].alpha == 0xFF);
    assert_true(icon[24][44].red == 0xFF && icon[40][20].red == 0xFF);
    assert_true(icon[24][20].red < 0x40 && icon[40][44].red < 0x40);
}

TEST(no_mark_tints_the_middle_of_what_it_marks)
{
    const Screen screen = {SCREEN_JUPITER, video, .black_on_white = true};
    const Mark marks[] = {{MARK_LAST, {0, 0, 6, 4}}, {MARK_CHECK, {6, 0, 6, 4}}};
    memset(video, BLOCK_EMPTY | BLOCK_DOTS, sizeof video);
    picture_draw_screen(&picture, &screen, marks, 2);
    assert_int_equal(colour_at(24, 24), colour_at(200, 200));
    assert_int_equal(colour_at(72, 24), colour_at(200, 200));
    assert_int_not_equal(colour_at(1, 24), colour_at(200, 200));
    assert_int_not_equal(colour_at(49, 24), colour_at(1, 24));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(a_spectrum_dot_is_two_pixels_square_in_its_cells_colours),
        PLAYED(each_bit_of_a_block_lights_its_own_sixth),
        PLAYED(marks_differ_in_shape),
        PLAYED(text_wraps_at_spaces_and_line_ends_and_breaks_only_long_words),
        PLAYED(the_icon_is_a_z_on_a_tile_with_clear_corners),
        PLAYED(no_mark_tints_the_middle_of_what_it_marks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
