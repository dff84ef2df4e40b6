// Paints a frame's drawing with Cairo, and from then on only what changes.
#ifndef HOSTS_PAINTER_PAINTER_H
#define HOSTS_PAINTER_PAINTER_H

#include <glib.h>

#include "hosts/painter/damage.h"

// It is all zero at first.
typedef struct {
    cairo_surface_t *image;
    Damage damage;
    GHashTable *stamps; // as they have been rendered
} Painter;

// Takes the image over, in place of any other.
void painter_begin(Painter *painter, cairo_surface_t *image);
// Brings the image up to that shape. Returns the box of all that has changed.
cairo_rectangle_int_t painter_paint(Painter *painter, const Frame *frame, int end_shape);
void painter_free(Painter *painter);

#endif
