// What any driver of the cell screen may need.
#include "machine/blocks.h"
#include "machine/cells.h"

static const char likenesses[SHAPE_END] = {
    [SHAPE_SHADE] = ':',
    [SHAPE_UPRIGHT] = '|',
    [SHAPE_CROSSBAR] = '-',
    [SHAPE_CROSSING] = '+',
    [SHAPE_CROSS_FALL] = '\\',
    [SHAPE_CROSS_RISE] = '/',
    [SHAPE_CROSS_TIP_NW] = ' ',
    [SHAPE_CROSS_TIP_NE] = ' ',
    [SHAPE_CROSS_TIP_SW] = ' ',
    [SHAPE_CROSS_TIP_SE] = ' ',
    [SHAPE_RING_TOP] = '-',
    [SHAPE_RING_UPPER_SIDE] = '.',
    [SHAPE_RING_LOWER_SIDE] = '\'',
    [SHAPE_RING_BOTTOM] = '-',
    [SHAPE_TOP_EDGE] = '"',
    [SHAPE_BOTTOM_EDGE] = '_',
    [SHAPE_LEFT_EDGE] = '|',
    [SHAPE_FALL_HIGH] = '`',
    [SHAPE_FALL_LOW] = '.',
    [SHAPE_RISE_LOW] = '.',
    [SHAPE_RISE_HIGH] = '\'',
    [SHAPE_RULE] = '-',
    [SHAPE_SLANT_FOOT] = '/',
    [SHAPE_SLANT_HEAD] = ' ',
    [SHAPE_RULE_FOOT] = '/',
    [SHAPE_RULE_HEAD] = '-',
};

_Static_assert(SHAPE_END <= ' ', "the shapes take the place of control codes");

char cells_ascii(uint8_t code)
{
    if (code >= SHAPE_SHADE && code < SHAPE_END)
        return likenesses[code];
    if (code > BLOCK_EMPTY)
        return '#';
    return (char)(code >= ' ' && code <= '~' ? code : ' ');
}

bool cells_any_flash(const CellScreen *screen)
{
    for (int at = CELLS_AT(screen, screen->rows, 0); at > 0;)
        if (screen->styles[--at] & CELL_FLASH)
            return true;
    return false;
}
