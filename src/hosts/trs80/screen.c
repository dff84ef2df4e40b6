// The cursor turns a box to its negative, and stands as a block on either side of a line of words.
#include "hosts/trs80/screen.h"

#include <stddef.h>

#include "hosts/z80/system.h"
#include "machine/trs80.h"

const Choice system_choices[] = {{NULL, NULL, NULL}};
const char system_greeting[] = "(Arrows, Enter)";

static ScreenArea marked;
static bool is_marked, is_lit;

void system_put_letter(uint8_t row, uint8_t column, char letter, bool is_key)
{
    (void)is_key;
    trs80_go(row, column);
    trs80_put((uint8_t)letter);
}

void screen_light_mark(bool lit)
{
    if (!is_marked || lit == is_lit)
        return;
    is_lit = lit;
    if (marked.height > 1) {
        trs80_invert(&marked);
        return;
    }
    uint8_t code = lit ? BLOCK_FULL : ' ';
    trs80_go(marked.row, marked.column - 1);
    trs80_put(code);
    if ((uint8_t)(marked.column + marked.width) < BLOCK_COLUMNS)
        trs80_pen[marked.width] = code;
}

void system_mark(const ScreenArea *area, bool on)
{
    marked = *area;
    is_marked = true;
    screen_light_mark(on);
    is_marked = on;
}
