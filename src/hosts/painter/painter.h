// Paints a frame's drawing with Cairo, and from then on only what changes.
#ifndef HOSTS_PAINTER_PAINTER_H
#define HOSTS_PAINTER_PAINTER_H

#include <glib.h>

#include "hosts/painter/damage.h"

// Zeroed, it is ready for use.
typedef struct {
    cairo_surface_t *image; // 32 bits a pixel, 0x..RRGGBB
    Damage damage;
    GHashTable *figures; // as they have been rendered
} Painter;

// Brings the image to that size and up to that shape. Returns the box of all that has changed.
cairo_rectangle_int_t painter_paint(Painter *painter, const Frame *frame, int end_shape, int width,
                                    int height);
void painter_free(Painter *painter);

#endif
