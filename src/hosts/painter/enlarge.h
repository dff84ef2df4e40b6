// An original screen, at any size.
#ifndef HOSTS_PAINTER_ENLARGE_H
#define HOSTS_PAINTER_ENLARGE_H

#include <cairo.h>

#include "hosts/picture/picture.h"

// In both, the whole picture fills `place`, and `part` is some of the same pixels.

// The dots that have a share in those pixels. It has no width if there are none.
Box enlarge_source(Bounds place, cairo_rectangle_int_t part);

void enlarge_part(cairo_t *cairo, const ScreenPicture *picture, Bounds place,
                  cairo_rectangle_int_t part);

#endif
