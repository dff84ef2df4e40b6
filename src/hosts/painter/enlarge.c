// It is first enlarged by a whole number, and only the fraction that is left is smoothed, so that
// its dots are crisp and even at any size.
#include "hosts/painter/enlarge.h"

#include <math.h>
#include <string.h>

Box enlarge_source(Bounds place, cairo_rectangle_int_t part)
{
    const double dot = place.width / SCREEN_WIDTH, x = part.x - round(place.x),
                 y = part.y - round(place.y);
    // Smoothing reaches into the next dot.
    const int left = (int)fmax(0, floor(x / dot) - 1), top = (int)fmax(0, floor(y / dot) - 1),
              right = (int)fmin(SCREEN_WIDTH, ceil((x + part.width) / dot) + 1),
              bottom = (int)fmin(SCREEN_HEIGHT, ceil((y + part.height) / dot) + 1);
    return right > left && bottom > top ? (Box){left, top, right - left, bottom - top} : (Box){0};
}

static cairo_surface_t *repeat_dots(const ScreenPicture *picture, Box dots, int times)
{
    const int width = times * dots.width;
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, times * dots.height);
    uint32_t *to = (uint32_t *)(void *)cairo_image_surface_get_data(image);
    for (int y = dots.y; to && y < dots.y + dots.height; y++) {
        const Pixel *first = &picture->pixels[y][dots.x];
        for (const Pixel *dot = first; dot < first + dots.width; dot++)
            for (int copy = 0; copy < times; copy++)
                *to++ = (uint32_t)(dot->red << 16 | dot->green << 8 | dot->blue);
        for (int copy = 1; copy < times; copy++, to += width)
            memcpy(to, to - width, (size_t)width * sizeof *to);
    }
    cairo_surface_mark_dirty(image);
    return image;
}

void enlarge_part(cairo_t *cairo, const ScreenPicture *picture, Bounds place,
                  cairo_rectangle_int_t part)
{
    const Box dots = enlarge_source(place, part);
    if (dots.width == 0)
        return;
    const double dot = place.width / SCREEN_WIDTH;
    const int times = (int)fmax(1, floor(dot + 0.25));
    cairo_surface_t *image = repeat_dots(picture, dots, times);
    cairo_save(cairo);
    cairo_rectangle(cairo, part.x, part.y, part.width, part.height);
    cairo_clip(cairo);
    cairo_translate(cairo, round(place.x), round(place.y));
    cairo_scale(cairo, dot / times, dot / times);
    cairo_set_source_surface(cairo, image, dots.x * times, dots.y * times);
    cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_BILINEAR);
    cairo_paint(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(image);
}
