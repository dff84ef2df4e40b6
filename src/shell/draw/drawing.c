// What there is no more room for is dropped, and counted as a cut.
#include "shell/draw/drawing.h"

#include "notation/ascii.h"

// On a surface larger than this, everything is drawn larger.
#define ROOMY_WIDTH  1200.0
#define ROOMY_HEIGHT 820.0
// And on one smaller than a phone, smaller.
#define PHONE_LENGTH  600.0
#define PHONE_BREADTH 270.0
#define PHONE_WIDTH   350.0

static double zoom_for(const Surface *surface)
{
    const double width = surface->width, height = surface->height;
    const double upright = min_of(width / PHONE_WIDTH, height / (PHONE_LENGTH - 80));
    const double sideways = min_of(width / PHONE_LENGTH, height / PHONE_BREADTH);
    const double large = max_of(min_of(width / ROOMY_WIDTH, height / ROOMY_HEIGHT),
                                min_of(width / ROOMY_HEIGHT, height / ROOMY_WIDTH));
    return surface->characters ? 1
           : large > 1         ? large
                               : clamp_to(max_of(upright, sideways), 0.1, 1);
}

void drawing_begin(Drawing *drawing, const Surface *surface, Hand *hand)
{
    __builtin_memset(drawing, 0, offsetof(Drawing, shapes));
    drawing->surface = *surface;
    drawing->zoom = zoom_for(surface);
    drawing->whole =
        (Bounds){0, 0, surface->width / drawing->zoom, surface->height / drawing->zoom};
    drawing->clip = drawing->whole;
    drawing->theme = surface->dark ? &dark_theme : &light_theme;
    drawing->hand = hand;
}

static bool has_room(Drawing *drawing, bool fits)
{
    drawing->cuts += !fits;
    return fits;
}

static void add(Drawing *drawing, Shape shape)
{
    const bool shows =
        bounds_shared(bounds_inset(shape.bounds, -shape.paint.line), drawing->clip).width > 0;
    if ((shows || shape.kind == SHAPE_CLIP) && has_room(drawing, drawing->shape_count < MAX_SHAPES))
        drawing->shapes[drawing->shape_count++] = shape;
}

static const char *keep_text(Drawing *drawing, const char *text)
{
    const size_t size = ascii_length(text) + 1;
    char *kept = drawing->text + drawing->text_length;
    if (!has_room(drawing, drawing->text_length + size <= DRAWING_TEXT_SIZE))
        return "";
    drawing->text_length += size;
    return __builtin_memcpy(kept, text, size);
}

void draw_box(Drawing *drawing, Bounds bounds, double radius, Paint paint)
{
    radius = min_of(radius, min_of(bounds.width, bounds.height) / 2);
    add(drawing, (Shape){SHAPE_BOX, .bounds = bounds, .paint = paint, .size = radius});
}

void draw_disc(Drawing *drawing, Vector centre, double radius, Paint paint)
{
    draw_box(drawing, bounds_around(centre, 2 * radius, 2 * radius), radius, paint);
}

void draw_glow(Drawing *drawing, Vector centre, double radius, Rgba colour)
{
    add(drawing, (Shape){SHAPE_GLOW, .bounds = bounds_around(centre, 2 * radius, 2 * radius),
                         .paint = FILL(colour)});
}

void draw_line(Drawing *drawing, Vector from, Vector to, Paint paint)
{
    draw_polygon(drawing, (Vector[]){from, to}, 2, paint);
}

void draw_polygon(Drawing *drawing, const Vector *points, int count, Paint paint)
{
    if (count < 2 || !has_room(drawing, drawing->point_count + count <= MAX_POINTS))
        return;
    Vector *kept = drawing->points + drawing->point_count;
    Vector least = points[0], most = points[0];
    for (int i = 0; i < count; i++) {
        kept[i] = points[i];
        least = (Vector){min_of(least.x, points[i].x), min_of(least.y, points[i].y)};
        most = (Vector){max_of(most.x, points[i].x), max_of(most.y, points[i].y)};
    }
    drawing->point_count += count;
    add(drawing,
        (Shape){SHAPE_POLYGON, .bounds = {least.x, least.y, most.x - least.x, most.y - least.y},
                .paint = paint, .points = kept, .count = count});
}

void draw_figure(Drawing *drawing, Bounds bounds, const char *path, double side, Paint paint)
{
    add(drawing, (Shape){SHAPE_FIGURE, .bounds = bounds_square(bounds), .paint = paint,
                         .size = side, .text = path});
}

void draw_text(Drawing *drawing, Bounds bounds, const char *text, double size, bool bold,
               Rgba colour)
{
    if (text[0] && bounds_shared(bounds, drawing->clip).width > 0)
        add(drawing, (Shape){SHAPE_TEXT, bold, bounds, FILL(colour), size,
                             .text = keep_text(drawing, text)});
}

void draw_picture(Drawing *drawing, Bounds bounds, int card)
{
    add(drawing, (Shape){SHAPE_PICTURE, .bounds = bounds, .count = card});
}

void draw_clip(Drawing *drawing, Bounds bounds)
{
    drawing->clip = bounds;
    add(drawing, (Shape){SHAPE_CLIP, .bounds = bounds});
}

void drawing_add_area(Drawing *drawing, HitArea area)
{
    const Bounds shown = bounds_shared(area.bounds, drawing->clip);
    if (shown.width <= 0 || !has_room(drawing, drawing->area_count < MAX_HIT_AREAS))
        return;
    area.clipped = shown.width + shown.height < area.bounds.width + area.bounds.height - 0.01;
    area.bounds = shown;
    area.name = area.name ? keep_text(drawing, area.name) : NULL;
    drawing->areas[drawing->area_count++] = area;
}

const HitArea *drawing_area_at(const Drawing *drawing, Vector point, HitKind first, HitKind last)
{
    for (int i = drawing->area_count - 1; i >= 0; i--) {
        const HitArea *area = &drawing->areas[i];
        const bool in_corner =
            area->kind == HIT_SPOT &&
            vector_distance(point, bounds_centre(area->bounds)) > area->bounds.width / 2;
        if (area->kind >= first && area->kind <= last && bounds_hold(area->bounds, point) &&
            !in_corner)
            return area;
    }
    return NULL;
}

double drawing_progress(Drawing *drawing, double age, double milliseconds)
{
    if (drawing->surface.still || age >= milliseconds)
        return 1;
    const double left = 1 - max_of(0, age) / milliseconds;
    drawing->moving = true;
    return 1 - left * left * left;
}

static uint64_t mix(uint64_t print, uint64_t word)
{
    print = (print ^ word) * 0x9E3779B97F4A7C15U;
    return print ^ print >> 32;
}

static uint64_t mix_pair(uint64_t print, double one, double other)
{
    uint64_t words[2];
    __builtin_memcpy(words, (double[]){one, other}, sizeof words);
    return mix(mix(print, words[0]), words[1]);
}

static uint64_t mix_place(uint64_t print, Bounds bounds, const char *text)
{
    for (; text && *text; text++)
        print = mix(print, (uint8_t)*text);
    return mix_pair(mix_pair(print, bounds.x, bounds.y), bounds.width, bounds.height);
}

uint64_t shape_fingerprint(const Shape *shape)
{
    const bool is_figure = shape->kind == SHAPE_FIGURE;
    uint64_t print = mix(shape->kind * 2U + shape->bold,
                         is_figure ? (uintptr_t)shape->text : (uintptr_t)shape->count);
    print = mix(mix(print, (uint64_t)shape->paint.fill << 32 | shape->paint.stroke),
                shape->paint.shade);
    for (int i = 0; shape->points && i < shape->count; i++)
        print = mix_pair(print, shape->points[i].x, shape->points[i].y);
    return mix_place(mix_pair(print, shape->size, shape->paint.line), shape->bounds,
                     is_figure ? NULL : shape->text);
}

uint64_t drawing_fingerprint(const Drawing *drawing)
{
    uint64_t print = mix_pair(drawing->moving, drawing->surface.width, drawing->surface.height);
    for (int i = 0; i < drawing->shape_count; i++)
        print = mix(print, shape_fingerprint(&drawing->shapes[i]));
    for (const HitArea *area = drawing->areas; area < drawing->areas + drawing->area_count; area++)
        print =
            mix_place(mix(print, (uint64_t)area->code << 8 | area->toggle << 1 | area->disabled),
                      area->bounds, area->name);
    return print;
}
