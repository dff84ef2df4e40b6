// Which parts of a picture must be painted again, and from which shape on. It is cut into tiles,
// and each has a hash of the shapes that show in it, and of the dots of any original screen there.
#ifndef HOSTS_PAINTER_DAMAGE_H
#define HOSTS_PAINTER_DAMAGE_H

#include <cairo.h>

#include "shell/draw/frame.h"

enum { TILES_ACROSS = 32, TILES_DOWN = 24 };

// Zeroed, it says that everything must be.
typedef struct {
    uint64_t prints[TILES_DOWN][TILES_ACROSS];
    // The shapes before it are in the tile already, or will be covered.
    int first_shapes[TILES_DOWN][TILES_ACROSS];
    int tile_width, tile_height;
} Damage;

// `scale` is the pixels to a unit.
Bounds in_pixels(Bounds bounds, double scale);
// The pixels that a shape may touch.
cairo_rectangle_int_t damage_reach(const Shape *shape, double scale);

// Finds what differs from the last call.
void damage_find(Damage *damage, const Frame *frame, int end_shape, int width, int height);

// Where that shape must be painted. It holds for those that follow too, up to `*end_shape`, which
// is brought down to the first that needs more. The caller destroys the region.
cairo_region_t *damage_region(const Damage *damage, int shape, int *end_shape);

#endif
