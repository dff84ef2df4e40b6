// Cairo's pixels: what is painted bit by bit is what would be painted at once.
#include "hosts/painter/painter.h"

#include "hosts/painter/stamp.h"
#include "hosts/painter/type.h"
#include "shell/hands.h"

enum { WIDTH = 1001, HEIGHT = 707 };

static uint32_t pixel_at(cairo_surface_t *image, int x, int y)
{
    const uint8_t *row =
        cairo_image_surface_get_data(image) + y * cairo_image_surface_get_stride(image);
    return ((const uint32_t *)(const void *)row)[x];
}

static Painter new_painter(void)
{
    Painter painter = {0};
    painter_begin(&painter, cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT));
    return painter;
}

// Returns the share of the picture that had to be painted.
static double paint_and_compare(Painter *kept)
{
    Painter fresh = new_painter();
    const int shapes = seen.frame->drawing->shape_count;
    const cairo_rectangle_int_t changed = painter_paint(kept, seen.frame, shapes);
    painter_paint(&fresh, seen.frame, shapes);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const uint32_t one = pixel_at(kept->image, x, y), other = pixel_at(fresh.image, x, y);
            // Cairo smooths an edge a little differently where it is clipped.
            if (abs((int)(one >> 8 & 0xFF) - (int)(other >> 8 & 0xFF)) > 24)
                fail_msg("%d, %d is %06x and should be %06x", x, y, one, other);
        }
    }
    painter_free(&fresh);
    return (double)changed.width * changed.height / (WIDTH * HEIGHT);
}

static void open_and_close_the_menu(Painter *painter)
{
    for (int times = 0; times < 4; times++) {
        press(KEY_TAB);
        assert_int_equal(seen.frame->panel.kind == PANEL_MENU, times % 2 == 0);
        paint_and_compare(painter);
        press(KEY_DOWN);
        paint_and_compare(painter);
    }
}

TEST(only_what_changes_is_painted_and_nothing_is_left_behind)
{
    static const char *const keys[] = {"e2-e4", "5", "b5", " "};
    Painter painter = new_painter();
    use_host(WINDOW, WIDTH, HEIGHT);
    seen.surface.measure = type_measure;
    for (int i = 0; i < all_games.count; i++) {
        start_today(all_games.types[i]);
        paint_and_compare(&painter);
        choose("Start");
        type(keys[i]);
        for (int frame = 0; frame < 8; frame++, pass(90))
            paint_and_compare(&painter);
    }
    start_record(LAUNCH_RECORD, "1. e4 e5 *");
    paint_and_compare(&painter);
    assert_true(paint_and_compare(&painter) == 0);
    point_at(place_of("Hint"));
    assert_in_range((int)(1000 * paint_and_compare(&painter)), 1, 30);
    open_and_close_the_menu(&painter);
    press(KEY_F(12));
    paint_and_compare(&painter);
    type("g1");
    assert_true(paint_and_compare(&painter) > 0);
    open_and_close_the_menu(&painter);
    painter_free(&painter);
}

TEST(an_original_screen_is_painted_only_where_its_dots_change)
{
    Painter painter = new_painter();
    use_host(WINDOW, WIDTH, HEIGHT);
    seen.surface.measure = type_measure;
    start_record(LAUNCH_RECORD, "1. e4 e5 *");
    assert_int_equal(seen.frame->screen.kind, SCREEN_JUPITER);
    type("g");
    paint_and_compare(&painter);
    type("1");
    assert_in_range((int)(100 * paint_and_compare(&painter)), 1, 90);
    type("-f3");
    for (int frame = 0; frame < 8; frame++, pass(150))
        paint_and_compare(&painter);
    painter_free(&painter);
}

// The fresh painter of the other tests leaves out hidden shapes too, so this one has its own
// answer.
TEST(a_large_box_hides_only_what_it_covers)
{
    static Drawing drawing;
    static Frame frame = {.drawing = &drawing};
    static const Rgba under = OPAQUE(0x102030), over = OPAQUE(0xC0B0A0);
    Painter painter = new_painter();
    drawing_begin(&drawing, &(Surface){WIDTH, HEIGHT, .measure = type_measure}, &(Hand){0});
    draw_box(&drawing, drawing.whole, 0, FILL(under));
    draw_box(&drawing, (Bounds){0, 0, 400, 400}, 150, FILL(over));
    draw_box(&drawing, (Bounds){0, 400, 400, 300}, 0, FILL(0xFFFFFF01));
    draw_clip(&drawing, (Bounds){500, 0, 200, 700});
    draw_box(&drawing, (Bounds){500, 0, 500, 700}, 0, FILL(over));
    painter_paint(&painter, &frame, frame.panel_shape = drawing.shape_count);
    assert_int_equal(pixel_at(painter.image, 200, 200) & 0xFFFFFF, over >> 8);
    assert_int_equal(pixel_at(painter.image, 36, 36) & 0xFFFFFF, under >> 8);
    assert_in_range(pixel_at(painter.image, 200, 550) & 0xFF, 0x30, 0x32);
    assert_int_equal(pixel_at(painter.image, 600, 300) & 0xFFFFFF, over >> 8);
    assert_int_equal(pixel_at(painter.image, 850, 300) & 0xFFFFFF, under >> 8);
    painter_free(&painter);
}

TEST(an_arc_bulges_as_svg_says)
{
    static const struct {
        const char *path;
        bool above, far_above;
    } arcs[] = {{"M30 70A25 25 0 0 1 70 70Z", true, false},
                {"M30 70A25 25 0 1 1 70 70Z", true, true},
                {"M30 70A25 25 0 0 0 70 70Z", false, false}};
    for (size_t i = 0; i < sizeof arcs / sizeof *arcs; i++) {
        cairo_surface_t *image = stamp_render(
            &(Shape){SHAPE_FIGURE, .paint = FILL(OPAQUE(0)), .size = 100, .text = arcs[i].path},
            100);
        assert_int_equal(pixel_at(image, 50, 65) != 0, arcs[i].above);
        assert_int_equal(pixel_at(image, 50, 35) != 0, arcs[i].far_above);
        assert_int_equal(pixel_at(image, 50, 75) != 0, !arcs[i].above);
        cairo_surface_destroy(image);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(only_what_changes_is_painted_and_nothing_is_left_behind),
        PLAYED(an_original_screen_is_painted_only_where_its_dots_change),
        PLAYED(a_large_box_hides_only_what_it_covers),
        PLAYED(an_arc_bulges_as_svg_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
