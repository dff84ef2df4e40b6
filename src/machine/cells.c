// Drawing on the cell screen. A host with no room or time for it links these functions of its own
// instead.
#include "machine/cells.h"

CellScreen cell_screen;

void cells_clear(uint8_t columns, uint8_t rows, CellStyle style)
{
    cell_screen.columns = columns;
    cell_screen.rows = rows;
    cell_screen.border = CELL_PAPER(style);
    uint16_t count = (uint16_t)(columns * rows);
    __builtin_memset(cell_screen.codes, ' ', count);
    for (CellStyle *cell = cell_screen.styles; count > 0; count--)
        *cell++ = style;
}

uint8_t cells_put(uint8_t row, uint8_t column, CellStyle style, uint8_t code)
{
    if (row >= cell_screen.rows || column >= cell_screen.columns)
        return column;
    uint16_t at = (uint16_t)CELLS_AT(&cell_screen, row, column);
    cell_screen.styles[at] = style;
    cell_screen.codes[at] = code;
    return (uint8_t)(column + 1);
}

uint8_t cells_print(uint8_t row, uint8_t column, CellStyle style, const char *codes)
{
    while (*codes)
        column = cells_put(row, column, style, (uint8_t)*codes++);
    return column;
}

uint8_t cells_blank(uint8_t row, uint8_t column, CellStyle style, uint8_t width)
{
    for (; width > 0; width--)
        column = cells_put(row, column, style, ' ');
    return column;
}

uint8_t cells_code(uint8_t row, uint8_t column)
{
    return cell_screen.codes[CELLS_AT(&cell_screen, row, column)];
}
