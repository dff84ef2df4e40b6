// The icon: a Z of five stripes on a dark tile with round corners, on a grid of 16 by 16.
#include "hosts/picture/paint.h"

#define UNIT   (ICON_SIZE / 16)
#define RADIUS (3 * UNIT)

static void paint_tile(Canvas canvas, int margin, Pixel colour)
{
    const int far = ICON_SIZE - 1 - RADIUS;
    for (int y = RADIUS; y <= far; y++)
        paint_line(canvas, RADIUS, y, far, y, RADIUS - margin, colour);
}

void picture_draw_icon(Pixel icon[ICON_SIZE][ICON_SIZE])
{
    const struct {
        int left, width;
        Pixel colour;
    } stripes[] = {{3, 10, RGB(0xFFF3C4)},
                   {8, 4, RGB(0xFFDD6B)},
                   {6, 4, RGB(0xFFC53D)},
                   {4, 4, RGB(0xFF9A3D)},
                   {3, 10, RGB(0xFF6A4D)}};
    const Canvas canvas = {(Pixel *)icon, ICON_SIZE, ICON_SIZE};
    __builtin_memset(icon, 0, ICON_SIZE * sizeof *icon);
    paint_tile(canvas, 0, RGB(0x343850));
    paint_tile(canvas, UNIT / 2, RGB(0x0C0D14));
    for (int i = 0; i < 5; i++)
        paint_box(
            canvas,
            (Box){stripes[i].left * UNIT, (3 + 2 * i) * UNIT, stripes[i].width * UNIT, 2 * UNIT},
            stripes[i].colour);
}
