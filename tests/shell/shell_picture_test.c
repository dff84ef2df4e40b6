// Screens as pixels, marks that differ without colour, and the way back from a pixel to a choice.
#include <string.h>

#include "hosts/picture/paint.h"
#include "machine/blocks.h"
#include "machine/spectrum.h"
#include "shell/player.h"

static Picture picture;
static uint8_t video[SPECTRUM_VIDEO_BYTES];

static unsigned colour_at(int x, int y)
{
    const Pixel pixel = picture.scratch.pixels[y][x];
    return (unsigned)(pixel.red << 16 | pixel.green << 8 | pixel.blue);
}

TEST(a_spectrum_dot_is_two_pixels_square_in_its_cells_colours)
{
    Screen screen = {SCREEN_SPECTRUM, video, .border = INK_CYAN};
    memset(video, 0, sizeof video);
    video[0x0B25] = 0x20; // the dot at 42, 75
    video[SPECTRUM_ATTRIBUTE(9, 5)] =
        ATTRIBUTE(INK_RED, INK_BLUE) | ATTRIBUTE_BRIGHT | ATTRIBUTE_FLASH;
    picture_draw_screen(&picture.scratch, &screen, NULL, 0);
    assert_int_equal(colour_at(84, 150), 0xFF0000);
    assert_int_equal(colour_at(85, 151), 0xFF0000);
    assert_int_equal(colour_at(86, 151), 0x0000FF);
    assert_int_equal(picture_border(&screen).green, 0xD7);

    screen.flashed = true;
    picture_draw_screen(&picture.scratch, &screen, NULL, 0);
    assert_int_equal(colour_at(84, 150), 0x0000FF);
}

TEST(each_bit_of_a_block_lights_its_own_sixth)
{
    for (int dot = 0; dot < 6; dot++) {
        memset(video, ' ', sizeof video);
        video[BLOCK_AT(15, 63)] = (uint8_t)(BLOCK_EMPTY | 1 << dot);
        picture_draw_screen(&picture.scratch, &(Screen){SCREEN_TRS80, .video = video}, NULL, 0);
        for (int part = 0; part < 6; part++)
            assert_int_equal(colour_at(504 + part % 2 * 4, 360 + part / 2 * 8) != colour_at(0, 0),
                             part == dot);
    }
}

TEST(marks_differ_in_shape)
{
    enum { KINDS = MARK_CURSOR + 1, SIDE = 64 };
    static bool shapes[KINDS][SIDE][SIDE];
    memset(video, ' ', sizeof video);
    for (MarkKind kind = 0; kind <= MARK_CURSOR; kind++) {
        const Mark marks[] = {{kind, {1, 1, 6, 4}}, {kind, {20, 1, 6, 4}}};
        const Screen screen = {SCREEN_JUPITER, video, .black_on_white = true};
        picture_draw_screen(&picture.scratch, &screen, marks, kind == MARK_LINE ? 2 : 1);
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++)
                shapes[kind][y][x] = colour_at(x, y) == 0;
        assert_non_null(memchr(shapes[kind], true, sizeof shapes[kind]));
        for (MarkKind other = 0; other < kind; other++)
            assert_memory_not_equal(shapes[kind], shapes[other], sizeof shapes[kind]);
    }
}

static bool can_be_clicked(Action action)
{
    Input input;
    for (int y = 0; y < PICTURE_HEIGHT; y += 8)
        for (int x = 0; x < PICTURE_WIDTH; x += 8)
            if (picture_locate(&picture, x, y, INPUT_CLICK, &input) && input.kind == INPUT_CHOICE &&
                input.code == action)
                return true;
    return false;
}

static void assert_all_can_be_clicked(const Choices *choices)
{
    picture_draw_frame(&picture, seen.frame);
    assert_true(choices->count > 0);
    for (int i = 0; i < choices->count; i++)
        assert_true(can_be_clicked(choices->items[i].action));
}

TEST(every_choice_can_be_clicked_and_nothing_under_a_page)
{
    start_launcher();
    assert_all_can_be_clicked(&seen.frame->panel.choices);
    assert_true(can_be_clicked(seen.frame->cards[3].pick));
    press(KEY_F(1));
    assert_all_can_be_clicked(&seen.frame->panel.choices);
    assert_false(can_be_clicked(seen.frame->cards[3].pick));

    start_game(GAME_SARGON);
    type("ny");
    assert_all_can_be_clicked(&seen.frame->answers);
    start_record(LAUNCH_RECORD, "1. e4 e5 *");
    assert_all_can_be_clicked(&seen.frame->bar);
    press(KEY_TAB);
    assert_all_can_be_clicked(&seen.frame->panel.choices);
}

// Whether the frame has this letter, bold and on a clear ground, with its corner at a pixel.
static bool has_letter(int x, int y, char letter)
{
    Pixel glyph[GLYPH_HEIGHT][GLYPH_WIDTH] = {0};
    paint_glyph((Canvas){(Pixel *)glyph, GLYPH_WIDTH, GLYPH_HEIGHT}, 0, 0, (uint8_t)letter,
                (Pen){RGB(0), 1, 1, true});
    picture_draw_frame(&picture, seen.frame);
    for (int row = 0; row < GLYPH_HEIGHT; row++)
        for (int column = 0; column < GLYPH_WIDTH; column++)
            if ((picture.pixels[y + row][x + column].red != picture.pixels[0][0].red) !=
                (glyph[row][column].alpha != 0))
                return false;
    return true;
}

TEST(the_border_names_files_and_ranks_whichever_way_the_board_faces)
{
    start_game(GAME_SARGON);
    assert_true(has_letter(180, 2, ' '));
    type("yb1");
    settle();
    assert_true(has_letter(180, 2, 'a') && has_letter(516, 2, 'h'));
    assert_true(has_letter(552, 34, '8') && has_letter(552, 370, '1'));
    press(KEY_F(5));
    assert_true(has_letter(180, 2, 'h') && has_letter(516, 2, 'a'));
    assert_true(has_letter(552, 34, '1') && has_letter(552, 370, '8'));
}

TEST(a_pixel_of_the_screen_gives_its_cell)
{
    Input input;
    start_game(GAME_SARGON);
    picture_draw_frame(&picture, seen.frame);
    assert_true(picture_locate(&picture, 32 + 511, 16 + 383, INPUT_POINT, &input));
    assert_true(input.kind == INPUT_POINT && input.column == 63 && input.row == 31 &&
                input.half == 1);
    assert_false(picture_locate(&picture, 31, 100, INPUT_POINT, &input));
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

TEST(the_authors_names_keep_their_accents)
{
    start_launcher();
    for (int i = 0; i < seen.frame->card_count; i++) {
        const Card *card = &seen.frame->cards[i];
        assert_int_equal(paint_text_width(card->face->credit_utf8),
                         strlen(card->face->credit) * GLYPH_WIDTH);
        assert_in_range(strlen(card->face->credit), 1, 40);
    }

    const char *const letters[] = {" ", "i", "í", "o", "ø"};
    Pixel glyphs[5][GLYPH_HEIGHT * GLYPH_WIDTH] = {0};
    for (int i = 0; i < 5; i++) {
        paint_text((Canvas){glyphs[i], GLYPH_WIDTH, GLYPH_HEIGHT}, 0, 0, letters[i],
                   (Pen){RGB(0), 1, 1, false});
        for (int other = 0; other < i; other++)
            assert_memory_not_equal(glyphs[i], glyphs[other], sizeof glyphs[i]);
    }
}

TEST(without_a_border_the_names_show_on_light_and_dark_squares)
{
    start_record(LAUNCH_RECORD, "1. e4 e5 *");
    picture_draw_borderless(&picture.scratch, seen.frame);
    assert_int_equal(colour_at(131, 97), 0x505868);  // the top of the 6 on a6
    assert_int_equal(colour_at(131, 145), 0xB0B8C8); // and of the 5 on a5
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(a_spectrum_dot_is_two_pixels_square_in_its_cells_colours),
        PLAYED(each_bit_of_a_block_lights_its_own_sixth),
        PLAYED(marks_differ_in_shape),
        PLAYED(every_choice_can_be_clicked_and_nothing_under_a_page),
        PLAYED(the_border_names_files_and_ranks_whichever_way_the_board_faces),
        PLAYED(a_pixel_of_the_screen_gives_its_cell),
        PLAYED(text_wraps_at_spaces_and_line_ends_and_breaks_only_long_words),
        PLAYED(the_icon_is_a_z_on_a_tile_with_clear_corners),
        PLAYED(the_authors_names_keep_their_accents),
        PLAYED(without_a_border_the_names_show_on_light_and_dark_squares),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
