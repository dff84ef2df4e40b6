// Drawing on the cell screen. No machine has it as hardware, so it is placed here and not by a
// host.
#include "machine/cells.h"

CellScreen cell_screen;

void cells_clear(uint8_t columns, uint8_t rows, CellStyle style)
{
    cell_screen.columns = columns;
    cell_screen.rows = rows;
    cell_screen.border = CELL_PAPER(style);
    for (uint8_t row = 0; row < rows; row++)
        cells_blank(row, 0, style, columns);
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

uint8_t cells_number(uint8_t row, uint8_t column, CellStyle style, uint8_t number)
{
    column = cells_put(row, column, style, (uint8_t)(number < 10 ? ' ' : '0' + number / 10));
    return cells_put(row, column, style, (uint8_t)('0' + number % 10));
}
