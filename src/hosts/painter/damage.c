#include "hosts/painter/damage.h"

#include <math.h>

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

static uint64_t picture_fingerprint(const Frame *frame, int card)
{
    const Screen *screen = card == NO_GAME ? &frame->screen : &frame->cards[card].picture;
    uint64_t print = screen->flashed * 2U + screen->black_on_white;
    for (size_t i = 0; i < screen_video_size(screen->kind); i++)
        print = mix(print, screen->video[i]);
    for (size_t i = 0; card == NO_GAME && i < frame->mark_count * sizeof(Mark); i++)
        print = mix(print, ((const uint8_t *)frame->marks)[i]);
    return print;
}

static int tile_at(int pixel, int tile_size, int count)
{
    return pixel < 0 ? 0 : pixel / tile_size < count ? pixel / tile_size : count - 1;
}

cairo_region_t *damage_find(Damage *damage, const Frame *frame, int end_shape, int width,
                            int height)
{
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
        print = mix(print, shape->kind == SHAPE_PICTURE
                               ? mix(clip, picture_fingerprint(frame, shape->count))
                               : clip);
        for (int y = tile_at(reach.y, down, TILES_DOWN);
             y <= tile_at(reach.y + reach.height, down, TILES_DOWN); y++)
            for (int x = tile_at(reach.x, across, TILES_ACROSS);
                 x <= tile_at(reach.x + reach.width, across, TILES_ACROSS); x++)
                now.tiles[y][x] = mix(now.tiles[y][x], print);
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
