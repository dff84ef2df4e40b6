// Points, rectangles and the little arithmetic that drawing needs. y grows downward.
#ifndef SHELL_DRAW_GEOMETRY_H
#define SHELL_DRAW_GEOMETRY_H

#include <stdbool.h>

typedef struct {
    double x, y;
} Vector;

typedef struct {
    double x, y, width, height;
} Bounds;

double min_of(double one, double other);
double max_of(double one, double other);
double clamp_to(double value, double least, double most);
double blend(double from, double to, double share);
// An angle is in whole turns.
double sine(double turns);
double cosine(double turns);

Vector vector_blend(Vector from, Vector to, double share);
double vector_distance(Vector one, Vector other);

Vector bounds_centre(Bounds bounds);
Bounds bounds_around(Vector centre, double width, double height);
Bounds bounds_inset(Bounds bounds, double margin);
Bounds bounds_square(Bounds bounds);            // the largest in its middle
Bounds bounds_shared(Bounds one, Bounds other); // all zero if nothing is
bool bounds_hold(Bounds bounds, Vector point);
// One of the equal cells of a grid, counted row after row.
Bounds bounds_cell(Bounds grid, int columns, int rows, int index, double gap);

// Each takes a strip, and then a gap, off one side of `room`, as far as that goes.
Bounds cut_top(Bounds *room, double height, double gap);
Bounds cut_bottom(Bounds *room, double height, double gap);
Bounds cut_left(Bounds *room, double width, double gap);
Bounds cut_right(Bounds *room, double width, double gap);

#endif
