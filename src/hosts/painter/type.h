// Text in the system's fonts, through Pango. It is shaped once, at one size and with no hinting,
// so that its width is the same share of any size.
#ifndef HOSTS_PAINTER_TYPE_H
#define HOSTS_PAINTER_TYPE_H

#include <cairo.h>
#include <stdbool.h>

// For a Surface.
double type_measure(const char *text, bool bold);
// From the left end of a line through the middle of its capitals, in the present source.
void type_show(cairo_t *cairo, const char *text, bool bold, double size, double x, double y);

#endif
