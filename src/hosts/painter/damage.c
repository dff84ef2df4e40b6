#include "hosts/painter/damage.h"

#include <math.h>
#include <string.h>

#include "hosts/painter/enlarge.h"

Bounds in_pixels(Bounds bounds, double scale)
{
    return (Bounds){bounds.x * scale, bounds.y * scale, bounds.width * scale,
                    bounds.height * scale};
}

cairo_rectangle_int_t damage_reach(const Shape *shape, double scale)
{
    const double line = shape->kind == SHAPE_FIGURE
                            ? shape->paint.line * shape->bounds.width / shape->size
                            : shape->paint.line;
    const Bounds bounds = bounds_inset(
        shape->bounds, -(line / 2 + (shape->kind == SHAPE_TEXT ? shape->size / 2 : 0)));
    return (cairo_rectangle_int_t){
        (int)floor(bounds.x * scale) - 3, (int)floor(bounds.y * scale) - 3,
        (int)(bounds.width * scale) + 7, (int)(bounds.height * scale) + 7};
}

static uint64_t mix(uint64_t print, uint64_t word)
{
    print = (print ^ word) * 0x9E3779B97F4A7C15U;
    return print ^ print >> 32;
}

static uint64_t mix_dots(uint64_t print, const ScreenPicture *picture, Box dots)
{
    for (int y = dots.y; y < dots.y + dots.height; y++) {
        uint64_t row = 0;
        for (int x = dots.x & ~1; x < dots.x + dots.width; x += 2) {
            uint64_t pair;
            memcpy(&pair, &picture->pixels[y][x], sizeof pair);
            row = mix(row, pair);
        }
        print = mix(print, row);
    }
    return print;
}

static int tile_at(int pixel, int tile_size, int count)
{
    return pixel < 0 ? 0 : pixel / tile_size < count ? pixel / tile_size : count - 1;
}

static cairo_rectangle_int_t tile_box(const Damage *damage, int x, int y)
{
    return (cairo_rectangle_int_t){x * damage->tile_width, y * damage->tile_height,
                                   damage->tile_width, damage->tile_height};
}

static bool holds(Bounds bounds, cairo_rectangle_int_t tile)
{
    return tile.x >= bounds.x && tile.x + tile.width <= bounds.x + bounds.width &&
           tile.y >= bounds.y && tile.y + tile.height <= bounds.y + bounds.height;
}

// Small ones would save less than the ragged clip that they leave costs.
static bool hides_much(const Shape *shape, Bounds whole)
{
    return shape->kind == SHAPE_BOX && (shape->paint.fill & 0xFF) == 0xFF &&
           16 * shape->bounds.width * shape->bounds.height >= whole.width * whole.height;
}

typedef struct {
    const Frame *frame;
    double scale;
    Shape clip;
} Survey;

static void add_shape(Damage *damage, const Survey *survey, int index)
{
    static ScreenPicture picture;
    const Drawing *drawing = survey->frame->drawing;
    const Shape *shape = &drawing->shapes[index];
    const cairo_rectangle_int_t reach = damage_reach(shape, survey->scale);
    const Bounds place = in_pixels(shape->bounds, survey->scale),
                 solid = bounds_inset(place, shape->size * survey->scale + 1),
                 clip = in_pixels(survey->clip.bounds, survey->scale);
    const uint64_t print = mix(mix(shape_fingerprint(shape), shape_fingerprint(&survey->clip)),
                               (uint64_t)(survey->scale * 1e6));
    const bool hides = hides_much(shape, drawing->whole);
    const int right = tile_at(reach.x + reach.width, damage->tile_width, TILES_ACROSS),
              bottom = tile_at(reach.y + reach.height, damage->tile_height, TILES_DOWN);
    if (shape->kind == SHAPE_PICTURE)
        picture_draw_card(&picture, survey->frame, shape->count);
    for (int y = tile_at(reach.y, damage->tile_height, TILES_DOWN); y <= bottom; y++) {
        for (int x = tile_at(reach.x, damage->tile_width, TILES_ACROSS); x <= right; x++) {
            const cairo_rectangle_int_t tile = tile_box(damage, x, y);
            uint64_t *sum = &damage->prints[y][x];
            if (hides && holds(solid, tile) && holds(clip, tile)) {
                *sum = 0;
                damage->first_shapes[y][x] = index;
            }
            *sum = mix(*sum, print);
            if (shape->kind == SHAPE_PICTURE)
                *sum = mix_dots(*sum, &picture, enlarge_source(place, tile));
        }
    }
}

// The box of the tiles that differ, if they fill most of it: Cairo is slow within a ragged clip.
static Bounds compact_change(const Damage *damage, const Damage *before)
{
    double left = TILES_ACROSS, top = TILES_DOWN, right = 0, bottom = 0, count = 0;
    for (int y = 0; y < TILES_DOWN; y++) {
        for (int x = 0; x < TILES_ACROSS; x++) {
            if (damage->prints[y][x] != before->prints[y][x]) {
                left = min_of(left, x);
                top = min_of(top, y);
                right = max_of(right, x + 1);
                bottom = y + 1;
                count++;
            }
        }
    }
    const Bounds box = {left, top, right - left, bottom - top};
    return 2 * count > box.width * box.height ? box : (Bounds){0};
}

static void skip_what_is_there(Damage *damage, const Damage *before, int next_shape)
{
    const Bounds change = compact_change(damage, before);
    for (int y = 0; y < TILES_DOWN; y++)
        for (int x = 0; x < TILES_ACROSS; x++)
            if (damage->prints[y][x] == before->prints[y][x] &&
                !holds(change, (cairo_rectangle_int_t){x, y, 1, 1}))
                damage->first_shapes[y][x] = next_shape;
}

void damage_find(Damage *damage, const Frame *frame, int end_shape, int width, int height)
{
    const Drawing *drawing = frame->drawing;
    const Damage before = *damage;
    Survey survey = {frame, width / drawing->whole.width, {.bounds = drawing->whole}};
    *damage =
        (Damage){.tile_width = width / TILES_ACROSS + 1, .tile_height = height / TILES_DOWN + 1};
    for (int index = 0; index < end_shape; index++) {
        if (index == frame->panel_shape) // a menu that opens is laid over what is there
            skip_what_is_there(damage, &before, index);
        if (drawing->shapes[index].kind == SHAPE_CLIP)
            survey.clip = drawing->shapes[index];
        else
            add_shape(damage, &survey, index);
    }
    skip_what_is_there(damage, &before, end_shape);
}

cairo_region_t *damage_region(const Damage *damage, int shape, int *end_shape)
{
    cairo_rectangle_int_t tiles[TILES_DOWN * TILES_ACROSS];
    int count = 0;
    for (int y = 0; y < TILES_DOWN; y++) {
        for (int x = 0; x < TILES_ACROSS; x++) {
            const int first = damage->first_shapes[y][x];
            if (first <= shape)
                tiles[count++] = tile_box(damage, x, y);
            else if (first < *end_shape)
                *end_shape = first;
        }
    }
    return cairo_region_create_rectangles(tiles, count);
}
