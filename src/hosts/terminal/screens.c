// See screens.h. A cell of a block screen is one character here too.
#include "hosts/terminal/screens.h"

#include "machine/blocks.h"

const CellScreen *screens_cells(const Screen *screen)
{
    return screen->kind == SCREEN_CELLS ? (const void *)screen->video : NULL;
}

Rect screens_size(const Screen *screen)
{
    const CellScreen *cells = screens_cells(screen);
    if (cells != NULL)
        return (Rect){0, 0, cells->columns, cells->rows};
    return (Rect){0, 0, BLOCK_COLUMNS, JUPITER_ROWS};
}

GridPen screens_border(const Screen *screen)
{
    const CellScreen *cells = screens_cells(screen);
    if (cells != NULL) {
        uint8_t colour = screens_cell_colour(cells->border);
        return (GridPen){.ink = colour, .paper = colour};
    }
    if (screen->black_on_white)
        return (GridPen){.ink = COLOUR_BLACK, .paper = COLOUR_TEXT};
    return (GridPen){.ink = COLOUR_TEXT, .paper = COLOUR_BLACK};
}

static void draw_blocks(TerminalPage *page, const Screen *screen)
{
    GridPen pen = screens_border(screen);
    for (int row = 0; row < page->screen.height; row++) {
        for (int column = 0; column < BLOCK_COLUMNS; column++) {
            uint8_t code = screen->video[row * BLOCK_COLUMNS + column];
            Cell cell = {charset_code(page->capabilities.charset, code), pen};
            // Some fonts' full block leaves gaps, which would stripe the board's dark squares.
            if (code == (BLOCK_EMPTY | BLOCK_DOTS))
                cell = (Cell){' ', {.ink = pen.paper, .paper = pen.ink}};
            grid_put(&page->grid, page->screen.x + column, page->screen.y + row, cell.character,
                     cell.pen);
        }
    }
}

// A name never covers a part of a piece.
static void write_name(TerminalPage *page, const Screen *screen, int column, int row, char name)
{
    const uint8_t dots = screen->video[row * BLOCK_COLUMNS + column] & BLOCK_DOTS;
    GridPen pen = screens_border(screen);
    if (dots == BLOCK_DOTS)
        pen = (GridPen){.ink = pen.paper, .paper = pen.ink};
    if (dots == BLOCK_DOTS || dots == 0)
        grid_put(&page->grid, page->screen.x + column, page->screen.y + row, (uint32_t)name, pen);
}

void screens_draw_legend(TerminalPage *page, const Screen *screen, const Legend *legend)
{
    Area board = legend->board;
    for (int i = 0; i < 8 && board.width > 0; i++) {
        write_name(page, screen, board.column, board.row + i * board.height / 8, legend->ranks[i]);
        write_name(page, screen, board.column + (i + 1) * board.width / 8 - 1,
                   board.row + board.height - board.height / 8, legend->files[i]);
    }
}

void screens_draw(TerminalPage *page, const Screen *screen)
{
    if (screen->kind == SCREEN_CELLS)
        screens_draw_cells(page, screen);
    else if (screen->kind == SCREEN_JUPITER)
        draw_blocks(page, screen);
}
