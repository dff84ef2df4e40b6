// The few shapes that the picture is made of. A colour that is not opaque is mixed in.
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

static uint8_t mix(uint8_t under, uint8_t over, uint8_t alpha)
{
    return (uint8_t)((under * (0xFF - alpha) + over * alpha) / 0xFF);
}

static Pixel washed(Pixel under, Pixel over)
{
    return (Pixel){mix(under.red, over.red, over.alpha), mix(under.green, over.green, over.alpha),
                   mix(under.blue, over.blue, over.alpha), 0xFF};
}

void paint_box(Canvas canvas, Box box, Pixel colour)
{
    const int right = smaller(box.x + box.width, canvas.width);
    const int bottom = smaller(box.y + box.height, canvas.height);
    for (int y = larger(box.y, 0); y < bottom; y++) {
        Pixel *row = &canvas.pixels[y * canvas.width];
        for (int x = larger(box.x, 0); x < right; x++)
            row[x] = colour.alpha == 0xFF ? colour : washed(row[x], colour);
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

// The code is Latin-1. What the font lacks is blank.
static int letter_of(uint8_t code)
{
    if (code >= ' ' && code <= '~')
        return code - ' ';
    return code == 0xED ? TALL_FONT_I_ACUTE : code == 0xF8 ? TALL_FONT_O_STROKE : TALL_FONT_SPACE;
}

void paint_glyph(Canvas canvas, int x, int y, uint8_t code, Pen pen)
{
    const uint8_t *rows = letters[letter_of(code)];
    for (int row = 0; row < GLYPH_HEIGHT; row++) {
        const int dots = pen.bold ? rows[row] | rows[row] >> 1 : rows[row];
        for (int column = 0; column < GLYPH_WIDTH; column++) {
            const Box dot = {x + column * pen.wide, y + row * pen.tall, pen.wide, pen.tall};
            if (dots & 0x80 >> column)
                paint_box(canvas, dot, pen.colour);
        }
    }
}

int paint_text(Canvas canvas, int x, int y, const char *text, Pen pen)
{
    for (; *text; x += GLYPH_WIDTH * pen.wide)
        paint_glyph(canvas, x, y, frame_take_letter(&text), pen);
    return x;
}

int paint_text_width(const char *text)
{
    int width = 0;
    for (; *text; frame_take_letter(&text))
        width += GLYPH_WIDTH;
    return width;
}
