// The driver of the cell screen: each of its cells is one character here.
#include "hosts/terminal/screens.h"

#include "hosts/terminal/widgets.h"
#include "machine/blocks.h"

_Static_assert((int)CELL_BRIGHT == (int)COLOUR_BRIGHT, "both count the Spectrum's colours alike");

uint8_t screens_cell_colour(uint8_t colour)
{
    static const uint8_t roles[CELL_COLOURS] = {
        [CELL_BACKDROP] = COLOUR_BACKDROP,
        [CELL_TEXT] = COLOUR_TEXT,
        [CELL_FAINT] = COLOUR_FAINT,
        [CELL_ALERT] = COLOUR_ACCENT,
        [CELL_LIGHT_SQUARE] = COLOUR_LIGHT_SQUARE,
        [CELL_DARK_SQUARE] = COLOUR_DARK_SQUARE,
        [CELL_TRAIL] = COLOUR_TRAIL,
        [CELL_CHOSEN] = COLOUR_ADVICE,
    };
    return colour < CELL_BACKDROP ? colour : roles[colour];
}

static GridPen pen_of(CellStyle style, bool flashed)
{
    uint8_t ink = screens_cell_colour(CELL_INK(style));
    uint8_t paper = screens_cell_colour(CELL_PAPER(style));
    bool swapped = flashed && (style & CELL_FLASH);
    return (GridPen){
        .ink = swapped ? paper : ink, .paper = swapped ? ink : paper, .bold = style & CELL_BOLD};
}

static Cell convert(Capabilities capabilities, uint8_t code, CellStyle style, bool flashed)
{
    Charset set = capabilities.charset;
    Cell cell = {charset_code(set, code), pen_of(style, flashed)};
    if (style & CELL_PICTURE)
        cell.character = charset_picture(set, code & BLOCK_DOTS);
    if (!(style & CELL_TINTED))
        return cell;
    if (!capabilities.coloured)
        return (Cell){cell.character, PEN_TEXT};
    if ((style & CELL_SEAM) && cell.pen.ink != cell.pen.paper && set != CHARSET_ASCII)
        return charset_halves(set, cell.pen.ink, cell.pen.paper);
    return (Cell){code == SHAPE_SHADE ? ' ' : cell.character, cell.pen};
}

void screens_draw_cells(TerminalPage *page, const Screen *screen)
{
    const CellScreen *cells = screens_cells(screen);
    for (int row = 0; row < cells->rows; row++) {
        for (int column = 0; column < cells->columns; column++) {
            int at = CELLS_AT(cells, row, column);
            Cell cell =
                convert(page->capabilities, cells->codes[at], cells->styles[at], screen->flashed);
            grid_put(&page->grid, page->screen.x + column, page->screen.y + row, cell.character,
                     cell.pen);
        }
    }
}
