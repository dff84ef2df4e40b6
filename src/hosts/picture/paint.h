// Rectangles, discs, lines and letters on any array of pixels. Everything is clipped.
#ifndef HOSTS_PICTURE_PAINT_H
#define HOSTS_PICTURE_PAINT_H

#include "hosts/picture/picture.h"

#define RGB(hex) ((Pixel){(uint8_t)((hex) >> 16), (hex) >> 8 & 0xFF, (hex)&0xFF, 0xFF})

#define GLYPH_WIDTH  8
#define GLYPH_HEIGHT 12

typedef struct {
    Pixel *pixels;
    int width, height;
} Canvas;

Pixel pixel_of(Rgba colour);
Box box_inset(Box box, int margin);

void paint_box(Canvas canvas, Box box, Pixel colour);
void paint_outline(Canvas canvas, Box box, int thickness, Pixel colour);
void paint_disc(Canvas canvas, int x, int y, int radius, Pixel colour);
void paint_line(Canvas canvas, int x1, int y1, int x2, int y2, int radius, Pixel colour);

// In bold, with each dot `tall` pixels high.
void paint_glyph(Canvas canvas, int x, int y, uint8_t code, int tall, Pixel colour);

#endif
