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

cairo_region_t *damage_find(Damage *damage, const Frame *frame, int end_shape, int width,
                            int height)
{
    static ScreenPicture picture;
    const Drawing *drawing = frame->drawing;
    const int across = width / TILES_ACROSS + 1, down = height / TILES_DOWN + 1;
    const double scale = width / drawing->whole.width;
    Damage now = {0};
    uint64_t clip = (uint64_t)(scale * 1e6);
    for (const Shape *shape = drawing->shapes; shape < drawing->shapes + end_shape; shape++) {
        const cairo_rectangle_int_t reach = damage_reach(shape, scale);
        uint64_t print = shape_fingerprint(shape);
        if (shape->kind == SHAPE_CLIP) {
            clip = print;
            continue;
        }
        print = mix(print, clip);
        if (shape->kind == SHAPE_PICTURE)
            picture_draw_card(&picture, frame, shape->count);
        for (int y = tile_at(reach.y, down, TILES_DOWN);
             y <= tile_at(reach.y + reach.height, down, TILES_DOWN); y++) {
            for (int x = tile_at(reach.x, across, TILES_ACROSS);
                 x <= tile_at(reach.x + reach.width, across, TILES_ACROSS); x++) {
                const cairo_rectangle_int_t tile = {x * across, y * down, across, down};
                uint64_t *sum = &now.tiles[y][x];
                *sum = mix(*sum, print);
                if (shape->kind == SHAPE_PICTURE)
                    *sum = mix_dots(*sum, &picture,
                                    enlarge_source(in_pixels(shape->bounds, scale), tile));
            }
        }
    }

    cairo_region_t *region = cairo_region_create();
    for (int y = 0; y < TILES_DOWN; y++)
        for (int x = 0; x < TILES_ACROSS; x++)
            if (now.tiles[y][x] != damage->tiles[y][x])
                cairo_region_union_rectangle(
                    region, &(cairo_rectangle_int_t){x * across, y * down, across, down});
    cairo_region_intersect_rectangle(region, &(cairo_rectangle_int_t){0, 0, width, height});
    *damage = now;
    return region;
}
