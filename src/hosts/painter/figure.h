// Figures, from SVG path data to pixels.
#ifndef HOSTS_PAINTER_FIGURE_H
#define HOSTS_PAINTER_FIGURE_H

#include <cairo.h>

#include "shell/draw/drawing.h"

void paint_source(cairo_t *cairo, Rgba colour);
// Fills and strokes the present path, and ends it.
void paint_path(cairo_t *cairo, Paint paint);

// On a clear ground, with a margin of figure_margin() all round a square of `side` pixels.
cairo_surface_t *figure_render(const Shape *figure, double side);
int figure_margin(const Shape *figure, double side);

#endif
