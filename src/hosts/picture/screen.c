// Each of the three screens at 512x384, dot for dot.
#include "hosts/picture/screen.h"

#include "machine/blocks.h"
#include "machine/spectrum.h"

#define PHOSPHOR RGB(0xE8ECF0)
#define GLASS    RGB(0x0C0E12)

Box screen_box(ScreenKind kind, Area area)
{
    const int width = SCREEN_WIDTH / (kind == SCREEN_SPECTRUM ? SPECTRUM_COLUMNS : BLOCK_COLUMNS);
    const int height = SCREEN_HEIGHT / (kind == SCREEN_SPECTRUM ? SPECTRUM_ROWS
                                        : kind == SCREEN_TRS80  ? TRS80_ROWS
                                                                : JUPITER_ROWS);
    return (Box){area.column * width, area.row * height, area.width * width, area.height * height};
}

// A colour's three bits are green, red and blue.
static Pixel spectrum_colour(int colour, bool bright)
{
    const uint8_t level = bright ? 0xFF : 0xD7;
    return (Pixel){colour & 2 ? level : 0, colour & 4 ? level : 0, colour & 1 ? level : 0, 0xFF};
}

static void paint_spectrum_cell(Canvas canvas, const Screen *screen, int row, int column)
{
    const uint8_t attribute = screen->video[SPECTRUM_ATTRIBUTE(row, column)];
    const Pixel ink = spectrum_colour(INK_OF(attribute), attribute & ATTRIBUTE_BRIGHT);
    const Pixel paper = spectrum_colour(PAPER_OF(attribute), attribute & ATTRIBUTE_BRIGHT);
    const int swap = screen->flashed && (attribute & ATTRIBUTE_FLASH) ? 0xFF : 0;

    for (int y = 0; y < 16; y++) {
        const int address = SPECTRUM_CELL(row, column) + y / 2 * SPECTRUM_LINE_STEP;
        const int dots = screen->video[address] ^ swap;
        Pixel *pixels = &canvas.pixels[(row * 16 + y) * canvas.width + column * 16];
        for (int x = 0; x < 16; x++)
            pixels[x] = dots & 0x80 >> x / 2 ? ink : paper;
    }
}

static void paint_spectrum(Canvas canvas, const Screen *screen)
{
    for (int row = 0; row < SPECTRUM_ROWS; row++)
        for (int column = 0; column < SPECTRUM_COLUMNS; column++)
            paint_spectrum_cell(canvas, screen, row, column);
}

static void paint_block(Canvas canvas, Box cell, uint8_t code, Pixel ink)
{
    const int width = cell.width / 2;
    const int height = cell.height / 3;
    for (int dot = 0; dot < 6; dot++) {
        const Box box = {cell.x + dot % 2 * width, cell.y + dot / 2 * height, width, height};
        if (code >> dot & 1)
            paint_box(canvas, box, ink);
    }
}

Pixel screen_ink(const Screen *screen)
{
    return screen->black_on_white ? GLASS : PHOSPHOR;
}

static void paint_blocks(Canvas canvas, const Screen *screen, uint8_t rows)
{
    const Pixel ink = screen_ink(screen);
    paint_box(canvas, (Box){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}, picture_border(screen));
    for (uint8_t row = 0; row < rows; row++) {
        for (uint8_t column = 0; column < BLOCK_COLUMNS; column++) {
            const uint8_t code = screen->video[row * BLOCK_COLUMNS + column];
            const Box cell = screen_box(screen->kind, (Area){column, row, 1, 1});
            const Pen pen = {ink, 1, cell.height / GLYPH_HEIGHT, true};
            if (code & BLOCK_EMPTY)
                paint_block(canvas, cell, code, ink);
            else
                paint_glyph(canvas, cell.x, cell.y, code, pen);
        }
    }
}

Pixel picture_border(const Screen *screen)
{
    if (screen->kind == SCREEN_SPECTRUM)
        return spectrum_colour(screen->border, false);
    return screen->black_on_white ? PHOSPHOR : GLASS;
}

void screen_paint(Canvas canvas, const Screen *screen)
{
    if (screen->kind == SCREEN_SPECTRUM)
        paint_spectrum(canvas, screen);
    else if (screen->kind == SCREEN_TRS80)
        paint_blocks(canvas, screen, TRS80_ROWS);
    else
        paint_blocks(canvas, screen, screen->kind == SCREEN_JUPITER ? JUPITER_ROWS : 0);
}
