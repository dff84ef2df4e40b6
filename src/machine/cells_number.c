// Apart from cells.c, since it serves a host's own cells_put() too.
#include "machine/cells.h"

uint8_t cells_number(uint8_t row, uint8_t column, CellStyle style, uint8_t number)
{
    column = cells_put(row, column, style, (uint8_t)(number < 10 ? ' ' : '0' + number / 10));
    return cells_put(row, column, style, (uint8_t)('0' + number % 10));
}
