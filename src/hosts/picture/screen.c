// Each of the three screens at 512x384, dot for dot.
#include "hosts/picture/screen.h"

#include "machine/blocks.h"
#include "machine/spectrum.h"

Box screen_box(ScreenKind kind, Area area)
{
    const int width = SCREEN_WIDTH / screen_extent(kind).width,
              height = SCREEN_HEIGHT / screen_extent(kind).height;
    return (Box){area.column * width, area.row * height, area.width * width, area.height * height};
}

static void paint_spectrum_cell(Canvas canvas, const Screen *screen, int row, int column)
{
    const uint8_t attribute = screen->video[SPECTRUM_ATTRIBUTE(row, column)];
    const Pixel ink = pixel_of(spectrum_colour(INK_OF(attribute), attribute & ATTRIBUTE_BRIGHT));
    const Pixel paper =
        pixel_of(spectrum_colour(PAPER_OF(attribute), attribute & ATTRIBUTE_BRIGHT));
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

static void paint_blocks(Canvas canvas, const Screen *screen, uint8_t rows)
{
    const Pixel ink = pixel_of(screen_ink(screen));
    paint_box(canvas, (Box){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}, pixel_of(screen_border(screen)));
    for (uint8_t row = 0; row < rows; row++) {
        for (uint8_t column = 0; column < BLOCK_COLUMNS; column++) {
            const uint8_t code = screen->video[row * BLOCK_COLUMNS + column];
            const Box cell = screen_box(screen->kind, (Area){column, row, 1, 1});
            if (code & BLOCK_EMPTY)
                paint_block(canvas, cell, code, ink);
            else
                paint_glyph(canvas, cell.x, cell.y, code, cell.height / GLYPH_HEIGHT, ink);
        }
    }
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
