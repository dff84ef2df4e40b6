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
    press(KEY_F(12));
    paint_and_compare(&painter);
    type("g1");
    assert_true(paint_and_compare(&painter) > 0);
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
        PLAYED(an_arc_bulges_as_svg_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
