// Everything here is in pixels. Edges and stamps are put on whole ones, to be sharp.
#include "hosts/painter/painter.h"

#include <math.h>

#include "hosts/painter/enlarge.h"
#include "hosts/painter/stamp.h"
#include "hosts/painter/type.h"

enum { MOST_STAMPS = 512 };

static void trace_box(cairo_t *cairo, Bounds box, double radius)
{
    const double left = round(box.x), right = round(box.x + box.width), top = round(box.y),
                 bottom = round(box.y + box.height);
    if (radius <= 0) {
        cairo_rectangle(cairo, left, top, right - left, bottom - top);
        return;
    }
    for (int corner = 0; corner < 4; corner++)
        cairo_arc(cairo, corner % 3 ? left + radius : right - radius,
                  corner < 2 ? bottom - radius : top + radius, radius, corner * M_PI_2,
                  (corner + 1) * M_PI_2);
    cairo_close_path(cairo);
}

// Its side is even, so that stamps which share a centre still do. Its stroke is taken to a quarter
// of a pixel, so that few differ.
static void paint_stamp(Painter *painter, cairo_t *cairo, Shape shape, Bounds box)
{
    const Vector centre = bounds_centre(box);
    const double side = fmax(2, 2 * round(box.width / 2));
    if (shape.kind != SHAPE_FIGURE) {
        shape.paint.line = round(4 * shape.paint.line * box.width / shape.bounds.width) / 4;
        shape.size = 0;
    }
    shape.bounds = (Bounds){.width = side};
    const uint64_t key = shape_fingerprint(&shape);
    const double reach = side / 2 + stamp_margin(&shape, side);
    cairo_surface_t *image = g_hash_table_lookup(painter->stamps, &key);
    if (!image) {
        uint64_t *kept_key = g_new(uint64_t, 1);
        *kept_key = key;
        if (g_hash_table_size(painter->stamps) == MOST_STAMPS)
            g_hash_table_remove_all(painter->stamps);
        g_hash_table_insert(painter->stamps, kept_key, image = stamp_render(&shape, side));
    }
    cairo_set_source_surface(cairo, image, round(centre.x) - reach, round(centre.y) - reach);
    cairo_paint(cairo);
}

static void paint_picture(cairo_t *cairo, const Frame *frame, int card, Bounds box)
{
    static ScreenPicture picture;
    cairo_rectangle_list_t *parts = cairo_copy_clip_rectangle_list(cairo);
    picture_draw_card(&picture, frame, card);
    cairo_save(cairo);
    trace_box(cairo, box, 0);
    cairo_clip(cairo);
    for (int i = 0; i < parts->num_rectangles; i++) {
        const cairo_rectangle_t part = parts->rectangles[i];
        enlarge_part(
            cairo, &picture, box,
            (cairo_rectangle_int_t){(int)part.x, (int)part.y, (int)part.width, (int)part.height});
    }
    cairo_restore(cairo);
    cairo_rectangle_list_destroy(parts);
}

static void paint_shape(Painter *painter, cairo_t *cairo, const Frame *frame, const Shape *shape,
                        double scale)
{
    const Bounds box = in_pixels(shape->bounds, scale);
    Paint paint = shape->paint;
    paint.line *= scale;
    switch (is_stamp(shape) ? SHAPE_FIGURE : shape->kind) {
    case SHAPE_BOX:
        trace_box(cairo, box, shape->size * scale);
        paint_path(cairo, paint);
        break;

    case SHAPE_POLYGON:
        for (int i = 0; i < shape->count; i++)
            cairo_line_to(cairo, shape->points[i].x * scale, shape->points[i].y * scale);
        if (paint.fill)
            cairo_close_path(cairo);
        paint_path(cairo, paint);
        break;
    case SHAPE_GLOW:
    case SHAPE_FIGURE:
        if (box.width > 0)
            paint_stamp(painter, cairo, *shape, box);
        break;
    case SHAPE_TEXT:
        paint_source(cairo, paint.fill);
        type_show(cairo, shape->text, shape->bold, shape->size * scale, box.x,
                  box.y + box.height / 2);
        break;
    case SHAPE_CLIP:
        cairo_restore(cairo);
        cairo_save(cairo);
        trace_box(cairo, box, 0);
        cairo_clip(cairo);
        break;
    case SHAPE_PICTURE:
        paint_picture(cairo, frame, shape->count, box);
        break;
    }
}

void painter_begin(Painter *painter, cairo_surface_t *image)
{
    painter_free(painter);
    painter->image = image;
    painter->stamps = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free,
                                            (GDestroyNotify)cairo_surface_destroy);
}

static void paint_within(Painter *painter, const Frame *frame, const cairo_region_t *region,
                         int first_shape, int end_shape)
{
    const Drawing *drawing = frame->drawing;
    const double scale = cairo_image_surface_get_width(painter->image) / drawing->whole.width;
    cairo_rectangle_int_t part;
    cairo_t *cairo = cairo_create(painter->image);
    for (int i = 0; i < cairo_region_num_rectangles(region); i++) {
        cairo_region_get_rectangle(region, i, &part);
        cairo_rectangle(cairo, part.x, part.y, part.width, part.height);
    }
    cairo_clip(cairo);
    cairo_save(cairo);
    for (int i = 0; i < end_shape; i++) {
        const Shape *shape = &drawing->shapes[i];
        part = damage_reach(shape, scale);
        if (shape->kind == SHAPE_CLIP ||
            (i >= first_shape &&
             cairo_region_contains_rectangle(region, &part) != CAIRO_REGION_OVERLAP_OUT))
            paint_shape(painter, cairo, frame, shape, scale);
    }
    cairo_destroy(cairo);
}

cairo_rectangle_int_t painter_paint(Painter *painter, const Frame *frame, int end_shape)
{
    const cairo_rectangle_int_t whole = {0, 0, cairo_image_surface_get_width(painter->image),
                                         cairo_image_surface_get_height(painter->image)};
    cairo_rectangle_int_t changed = {0};
    damage_find(&painter->damage, frame, end_shape, whole.width, whole.height);
    for (int first = 0, end; first < end_shape; first = end) {
        end = end_shape;
        cairo_region_t *region = damage_region(&painter->damage, first, &end);
        cairo_region_intersect_rectangle(region, &whole);
        paint_within(painter, frame, region, first, end);
        cairo_region_get_extents(region, &changed);
        cairo_region_destroy(region);
    }
    cairo_surface_flush(painter->image);
    return changed;
}

void painter_free(Painter *painter)
{
    if (painter->stamps)
        g_hash_table_destroy(painter->stamps);
    cairo_surface_destroy(painter->image);
    *painter = (Painter){0};
}
