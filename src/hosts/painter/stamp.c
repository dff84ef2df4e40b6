#include "hosts/painter/stamp.h"

#include <glib.h>
#include <math.h>

#define LEAST_RADIUS 2.0 // of a disc that may be put on whole pixels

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
        // An edge that the stroke will cover need not be smooth.
        cairo_set_antialias(cairo, paint.stroke && paint.line >= 1 ? CAIRO_ANTIALIAS_NONE
                                                                   : CAIRO_ANTIALIAS_DEFAULT);
        paint_source(cairo, paint.fill);
        cairo_fill_preserve(cairo);
        cairo_set_antialias(cairo, CAIRO_ANTIALIAS_DEFAULT);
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

static void fill_by(cairo_t *cairo, cairo_pattern_t *gradient, Rgba from, Rgba to)
{
    for (int stop = 0; stop < 2; stop++) {
        const Rgba colour = stop ? to : from;
        cairo_pattern_add_color_stop_rgba(gradient, stop, channel(colour, 0), channel(colour, 1),
                                          channel(colour, 2), channel(colour, 3));
    }
    cairo_set_source(cairo, gradient);
    cairo_fill_preserve(cairo);
    cairo_pattern_destroy(gradient);
}

bool is_stamp(const Shape *shape)
{
    const bool is_disc = shape->kind == SHAPE_BOX &&
                         2 * shape->size >= fmax(shape->bounds.width, shape->bounds.height) - 0.01;
    return shape->kind == SHAPE_FIGURE || shape->kind == SHAPE_GLOW ||
           (is_disc && shape->size >= LEAST_RADIUS);
}

// Its width in the units of its stroke.
static double own_side(const Shape *shape)
{
    return shape->kind == SHAPE_FIGURE ? shape->size : shape->bounds.width;
}

int stamp_margin(const Shape *shape, double side)
{
    return (int)ceil(shape->paint.line / 2 * side / own_side(shape));
}

// The page's canvas.js has the same slope for a shade.
cairo_surface_t *stamp_render(const Shape *shape, double side)
{
    const int margin = stamp_margin(shape, side), size = (int)ceil(side) + 2 * margin;
    const double own = own_side(shape), radius = own / 2;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size, size);
    cairo_t *cairo = cairo_create(image);
    const Paint paint = shape->paint;
    cairo_translate(cairo, margin, margin);
    cairo_scale(cairo, side / own, side / own);
    if (shape->kind == SHAPE_FIGURE)
        trace(cairo, shape->text);
    else
        cairo_arc(cairo, radius, radius, radius, 0, 2 * M_PI);
    if (shape->kind == SHAPE_GLOW) {
        fill_by(cairo, cairo_pattern_create_radial(radius, radius, 0, radius, radius, radius),
                paint.fill, faded(paint.fill, 0));
    } else if (paint.shade) {
        fill_by(cairo, cairo_pattern_create_linear(0.3 * own, 0.25 * own, 0.8 * own, 0.6 * own),
                paint.fill, paint.shade);
    } else {
        paint_source(cairo, paint.fill);
        cairo_fill_preserve(cairo);
    }
    paint_path(cairo, STROKE(paint.stroke, paint.line));
    cairo_destroy(cairo);
    return image;
}
