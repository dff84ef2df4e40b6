#include "hosts/painter/figure.h"

#include <glib.h>
#include <math.h>

static double channel(Rgba colour, int index)
{
    return (colour >> (24 - 8 * index) & 0xFF) / 255.0;
}

void paint_source(cairo_t *cairo, Rgba colour)
{
    cairo_set_source_rgba(cairo, channel(colour, 0), channel(colour, 1), channel(colour, 2),
                          channel(colour, 3));
}

void paint_path(cairo_t *cairo, Paint paint)
{
    if (paint.fill) {
        paint_source(cairo, paint.fill);
        cairo_fill_preserve(cairo);
    }
    if (paint.stroke) {
        paint_source(cairo, paint.stroke);
        cairo_set_line_width(cairo, paint.line);
        cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
        cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
        cairo_stroke_preserve(cairo);
    }
    cairo_new_path(cairo);
}

// The centre lies off the middle of the chord, on the side that the two flags choose.
static void add_arc(cairo_t *cairo, Vector from, Vector to, double radius, bool large,
                    bool clockwise)
{
    const double chord = vector_distance(from, to);
    const double off =
        sqrt(fmax(0, radius * radius / (chord * chord) - 0.25)) * (large == clockwise ? -1 : 1);
    const Vector centre = {(from.x + to.x) / 2 - off * (to.y - from.y),
                           (from.y + to.y) / 2 + off * (to.x - from.x)};
    (clockwise ? cairo_arc : cairo_arc_negative)(
        cairo, centre.x, centre.y, vector_distance(centre, to),
        atan2(from.y - centre.y, from.x - centre.x), atan2(to.y - centre.y, to.x - centre.x));
}

static void trace(cairo_t *cairo, const char *path)
{
    while (*path) {
        const char command = *path++;
        double n[7] = {0};
        Vector at;
        for (size_t i = 0; i < G_N_ELEMENTS(n) && *path && !g_ascii_isalpha(*path); i++) {
            char *end;
            n[i] = g_ascii_strtod(path, &end);
            path = end;
        }
        cairo_get_current_point(cairo, &at.x, &at.y);
        if (command == 'M')
            cairo_move_to(cairo, n[0], n[1]);
        else if (command == 'C')
            cairo_curve_to(cairo, n[0], n[1], n[2], n[3], n[4], n[5]);
        else if (command == 'A')
            add_arc(cairo, at, (Vector){n[5], n[6]}, n[0], n[3] != 0, n[4] != 0);
        else if (command == 'Z')
            cairo_close_path(cairo);
        else
            cairo_line_to(cairo, command == 'V' ? at.x : n[0],
                          command == 'H'   ? at.y
                          : command == 'V' ? n[0]
                                           : n[1]);
    }
}

// The page's canvas.js has the same slope.
static void shade(cairo_t *cairo, const Shape *figure)
{
    const double side = figure->size;
    const Rgba stops[] = {figure->paint.fill, figure->paint.shade};
    cairo_pattern_t *slope =
        cairo_pattern_create_linear(0.3 * side, 0.25 * side, 0.8 * side, 0.6 * side);
    for (int i = 0; i < 2; i++)
        cairo_pattern_add_color_stop_rgba(slope, i, channel(stops[i], 0), channel(stops[i], 1),
                                          channel(stops[i], 2), channel(stops[i], 3));
    cairo_set_source(cairo, slope);
    cairo_fill_preserve(cairo);
    cairo_pattern_destroy(slope);
}

int figure_margin(const Shape *figure, double side)
{
    return (int)ceil(figure->paint.line / 2 * side / figure->size);
}

cairo_surface_t *figure_render(const Shape *figure, double side)
{
    const int margin = figure_margin(figure, side), size = (int)ceil(side) + 2 * margin;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size, size);
    cairo_t *cairo = cairo_create(image);
    Paint paint = figure->paint;
    cairo_translate(cairo, margin, margin);
    cairo_scale(cairo, side / figure->size, side / figure->size);
    trace(cairo, figure->text);
    if (paint.shade) {
        shade(cairo, figure);
        paint.fill = 0;
    }
    paint_path(cairo, paint);
    cairo_destroy(cairo);
    return image;
}
