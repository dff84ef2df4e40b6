// Figures, discs and glows as small pictures, which are slow to make and quick to copy.
#ifndef HOSTS_PAINTER_STAMP_H
#define HOSTS_PAINTER_STAMP_H

#include <cairo.h>

#include "shell/draw/drawing.h"

void paint_source(cairo_t *cairo, Rgba colour);
// Fills and strokes the present path, and ends it.
void paint_path(cairo_t *cairo, Paint paint);

bool is_stamp(const Shape *shape);
// On a clear ground, with a margin of stamp_margin() all round a square of `side` pixels.
cairo_surface_t *stamp_render(const Shape *shape, double side);
int stamp_margin(const Shape *shape, double side);

#endif
