#include "shell/draw/geometry.h"

#include <stdint.h>

#define PI 3.14159265358979

double min_of(double one, double other)
{
    return one < other ? one : other;
}

double max_of(double one, double other)
{
    return one > other ? one : other;
}

double clamp_to(double value, double least, double most)
{
    return max_of(least, min_of(value, most));
}

double blend(double from, double to, double share)
{
    return from + (to - from) * share;
}

// Taylor's series, within half a turn of zero.
double sine(double turns)
{
    const double angle = 2 * PI * (turns - (double)(int64_t)(turns + (turns < 0 ? -0.5 : 0.5)));
    double sum = 0, term = angle;
    for (int power = 1; power < 16; power += 2) {
        sum += term;
        term *= -angle * angle / ((power + 1) * (power + 2));
    }
    return sum;
}

double cosine(double turns)
{
    return sine(turns + 0.25);
}

Vector vector_blend(Vector from, Vector to, double share)
{
    return (Vector){blend(from.x, to.x, share), blend(from.y, to.y, share)};
}

double vector_distance(Vector one, Vector other)
{
    const double across = one.x - other.x, down = one.y - other.y;
    return __builtin_sqrt(across * across + down * down);
}

Vector bounds_centre(Bounds bounds)
{
    return (Vector){bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};
}

Bounds bounds_around(Vector centre, double width, double height)
{
    return (Bounds){centre.x - width / 2, centre.y - height / 2, width, height};
}

Bounds bounds_inset(Bounds bounds, double margin)
{
    return bounds_around(bounds_centre(bounds), max_of(0, bounds.width - 2 * margin),
                         max_of(0, bounds.height - 2 * margin));
}

Bounds bounds_square(Bounds bounds)
{
    const double side = min_of(bounds.width, bounds.height);
    return bounds_around(bounds_centre(bounds), side, side);
}

Bounds bounds_shared(Bounds one, Bounds other)
{
    const double left = max_of(one.x, other.x), top = max_of(one.y, other.y);
    const double width = min_of(one.x + one.width, other.x + other.width) - left;
    const double height = min_of(one.y + one.height, other.y + other.height) - top;
    return width > 0 && height > 0 ? (Bounds){left, top, width, height} : (Bounds){0};
}

bool bounds_hold(Bounds bounds, Vector point)
{
    return point.x >= bounds.x && point.x < bounds.x + bounds.width && point.y >= bounds.y &&
           point.y < bounds.y + bounds.height;
}

Bounds bounds_cell(Bounds grid, int columns, int rows, int index, double gap)
{
    const int column = index % columns, row = index / columns;
    const double across = (grid.width + gap) / columns, down = (grid.height + gap) / rows;
    return (Bounds){grid.x + column * across, grid.y + row * down, across - gap, down - gap};
}

Bounds cut_top(Bounds *room, double height, double gap)
{
    const Bounds strip = {room->x, room->y, room->width, clamp_to(height, 0, room->height)};
    const double taken = min_of(strip.height + gap, room->height);
    room->y += taken;
    room->height -= taken;
    return strip;
}

Bounds cut_bottom(Bounds *room, double height, double gap)
{
    height = clamp_to(height, 0, room->height);
    const Bounds strip = {room->x, room->y + room->height - height, room->width, height};
    room->height = max_of(0, room->height - height - gap);
    return strip;
}

Bounds cut_left(Bounds *room, double width, double gap)
{
    const Bounds strip = {room->x, room->y, clamp_to(width, 0, room->width), room->height};
    const double taken = min_of(strip.width + gap, room->width);
    room->x += taken;
    room->width -= taken;
    return strip;
}

Bounds cut_right(Bounds *room, double width, double gap)
{
    width = clamp_to(width, 0, room->width);
    const Bounds strip = {room->x + room->width - width, room->y, width, room->height};
    room->width = max_of(0, room->width - width - gap);
    return strip;
}
