// See screens.h. A cell of a block screen is one character here too.
#include "hosts/terminal/screens.h"

#include "machine/blocks.h"
#include "machine/console.h"
#include "machine/spectrum.h"

Rect screens_size(ScreenKind kind)
{
    switch (kind) {
    case SCREEN_TRS80:
        return (Rect){0, 0, BLOCK_COLUMNS, TRS80_ROWS};
    case SCREEN_JUPITER:
        return (Rect){0, 0, BLOCK_COLUMNS, JUPITER_ROWS};
    case SCREEN_CONSOLE:
        return (Rect){0, 0, CONSOLE_COLUMNS, CONSOLE_ROWS};
    default:
        return (Rect){0, 0, 2 * SPECTRUM_COLUMNS, SPECTRUM_ROWS};
    }
}

Pen screens_border(const Screen *screen)
{
    if (screen->kind == SCREEN_SPECTRUM)
        return (Pen){.ink = screen->border & 7, .paper = screen->border & 7};
    if (screen->black_on_white)
        return (Pen){.ink = COLOUR_BLACK, .paper = COLOUR_TEXT};
    return (Pen){.ink = COLOUR_TEXT, .paper = COLOUR_BLACK};
}

static uint32_t block_character(Charset charset, uint8_t code)
{
    if (code & BLOCK_EMPTY)
        return charset_sextant(charset, code & BLOCK_DOTS);
    return code >= ' ' && code <= '~' ? code : ' ';
}

static void draw_blocks(Page *page, const Screen *screen)
{
    Pen pen = screens_border(screen);
    for (int row = 0; row < page->screen.height; row++) {
        for (int column = 0; column < BLOCK_COLUMNS; column++) {
            uint8_t code = screen->video[row * BLOCK_COLUMNS + column];
            Cell cell = {block_character(page->capabilities.charset, code), pen};
            // Some fonts' full block leaves gaps, which would stripe the board's dark squares.
            if (code == (BLOCK_EMPTY | BLOCK_DOTS) && screen->kind == SCREEN_JUPITER)
                cell = (Cell){' ', {.ink = pen.paper, .paper = pen.ink}};
            grid_put(&page->grid, page->screen.x + column, page->screen.y + row, cell.character,
                     cell.pen);
        }
    }
}

// No piece reaches the dot in a square's very corner, so that one gives the square's colour.
static void write_name(Page *page, const Screen *screen, int column, int row, int corner, char name)
{
    Pen pen = screens_border(screen);
    if (screen->video[row * BLOCK_COLUMNS + column] & corner)
        pen = (Pen){.ink = pen.paper, .paper = pen.ink};
    grid_put(&page->grid, page->screen.x + column, page->screen.y + row, (uint32_t)name, pen);
}

void screens_draw_legend(Page *page, const Screen *screen, const Legend *legend)
{
    enum { TOP_LEFT = 0x01, BOTTOM_RIGHT = 0x20 };
    Area board = legend->board;
    for (int i = 0; i < 8 && board.width > 0; i++) {
        write_name(page, screen, board.column, board.row + i * board.height / 8, TOP_LEFT,
                   legend->ranks[i]);
        write_name(page, screen, board.column + (i + 1) * board.width / 8 - 1,
                   board.row + board.height - 1, BOTTOM_RIGHT, legend->files[i]);
    }
}

void screens_draw(Page *page, const Screen *screen)
{
    int scale = screen->kind == SCREEN_SPECTRUM ? 2 : 1;
    for (int y = 0; y < page->screen.height; y++) {
        for (int x = 0; x < page->screen.width; x++)
            page->screen_columns[y][x] = (uint8_t)(x / scale);
    }
    if (screen->kind == SCREEN_SPECTRUM)
        screens_draw_spectrum(page, screen);
    else if (screen->kind == SCREEN_CONSOLE)
        screens_draw_console(page, screen);
    else if (screen->kind != SCREEN_NONE)
        draw_blocks(page, screen);
}
