// Which parts of a picture must be painted again. It is cut into tiles, and each has a hash of the
// shapes that touch it, and of the dots of any original screen there.
#ifndef HOSTS_PAINTER_DAMAGE_H
#define HOSTS_PAINTER_DAMAGE_H

#include <cairo.h>

#include "shell/draw/frame.h"

enum { TILES_ACROSS = 32, TILES_DOWN = 24 };

// Zeroed, it says that everything must be.
typedef struct {
    uint64_t tiles[TILES_DOWN][TILES_ACROSS];
} Damage;

// `scale` is the pixels to a unit.
Bounds in_pixels(Bounds bounds, double scale);
// The pixels that a shape may touch.
cairo_rectangle_int_t damage_reach(const Shape *shape, double scale);

// What differs from the last call. The caller destroys the region.
cairo_region_t *damage_find(Damage *damage, const Frame *frame, int end_shape, int width,
                            int height);

#endif
