// The few shapes that the picture is made of.
#include "hosts/picture/paint.h"

#include "art/tall_font.h"

static const uint8_t letters[TALL_FONT_COUNT][TALL_FONT_BYTES] = TALL_FONT_DOTS;

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

static int larger(int a, int b)
{
    return a > b ? a : b;
}

Box box_inset(Box box, int margin)
{
    return (Box){box.x + margin, box.y + margin, box.width - 2 * margin, box.height - 2 * margin};
}

Pixel pixel_of(Rgba colour)
{
    return RGB(colour >> 8);
}

void paint_box(Canvas canvas, Box box, Pixel colour)
{
    const int right = smaller(box.x + box.width, canvas.width);
    const int bottom = smaller(box.y + box.height, canvas.height);
    for (int y = larger(box.y, 0); y < bottom; y++) {
        Pixel *row = &canvas.pixels[y * canvas.width];
        for (int x = larger(box.x, 0); x < right; x++)
            row[x] = colour;
    }
}

void paint_outline(Canvas canvas, Box box, int thickness, Pixel colour)
{
    const int right = box.x + box.width - thickness;
    const int bottom = box.y + box.height - thickness;
    paint_box(canvas, (Box){box.x, box.y, box.width, thickness}, colour);
    paint_box(canvas, (Box){box.x, bottom, box.width, thickness}, colour);
    paint_box(canvas, (Box){box.x, box.y, thickness, box.height}, colour);
    paint_box(canvas, (Box){right, box.y, thickness, box.height}, colour);
}

void paint_disc(Canvas canvas, int x, int y, int radius, Pixel colour)
{
    for (int down = -radius; down <= radius; down++) {
        int reach = radius;
        while (reach * reach + down * down > radius * radius + radius)
            reach--;
        paint_box(canvas, (Box){x - reach, y + down, 2 * reach + 1, 1}, colour);
    }
}

void paint_line(Canvas canvas, int x1, int y1, int x2, int y2, int radius, Pixel colour)
{
    const int steps = larger(1, larger(larger(x2 - x1, x1 - x2), larger(y2 - y1, y1 - y2)));
    for (int step = 0; step <= steps; step++)
        paint_disc(canvas, x1 + (x2 - x1) * step / steps, y1 + (y2 - y1) * step / steps, radius,
                   colour);
}

void paint_glyph(Canvas canvas, int x, int y, uint8_t code, int tall, Pixel colour)
{
    const uint8_t *rows = letters[code >= ' ' && code <= '~' ? code - ' ' : TALL_FONT_SPACE];
    for (int row = 0; row < GLYPH_HEIGHT; row++) {
        const int dots = rows[row] | rows[row] >> 1;
        for (int column = 0; column < GLYPH_WIDTH; column++) {
            const Box dot = {x + column, y + row * tall, 1, tall};
            if (dots & 0x80 >> column)
                paint_box(canvas, dot, colour);
        }
    }
}
