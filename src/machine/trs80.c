// See trs80.h.
#include "machine/trs80.h"

#define BRIGHT_SHADE '#'

uint8_t *trs80_pen;

void trs80_clear(void)
{
    __builtin_memset(trs80_video, ' ', sizeof trs80_video);
}

void trs80_go(uint8_t row, uint8_t column)
{
    trs80_pen = trs80_video + BLOCK_AT(row, column);
}

void trs80_line(uint8_t row, uint8_t column)
{
    trs80_go(row, 0);
    __builtin_memset(trs80_pen, ' ', BLOCK_COLUMNS);
    trs80_pen += column;
}

void trs80_put(uint8_t code)
{
    if (code >= 'a' && code <= 'z')
        code -= 'a' - 'A';
    *trs80_pen++ = code;
}

void trs80_print(const char *text)
{
    while (*text)
        trs80_put((uint8_t)*text++);
}

void trs80_repeat(uint8_t code, uint8_t count)
{
    uint8_t *place = trs80_pen;
    for (; count > 0; count--)
        *place++ = code;
    trs80_pen = place;
}

void trs80_number(uint8_t number)
{
    uint8_t tens = '0';
    for (; number >= 10; number -= 10)
        tens++;
    if (tens != '0')
        trs80_put(tens);
    trs80_put('0' + number);
}

// The area being walked over, kept here since SDCC is long-winded with locals.
static uint8_t width, columns_left, rows_left;

static void enter(const ScreenArea *area)
{
    static ScreenArea copy;
    copy = *area;
    trs80_go(copy.row, copy.column);
    columns_left = width = copy.width;
    rows_left = copy.height;
}

// Writes a code and goes to the area's next place. Returns 0 after the last.
static uint8_t advance(uint8_t code)
{
    *trs80_pen++ = code;
    if (--columns_left == 0) {
        columns_left = width;
        trs80_pen += (uint8_t)(BLOCK_COLUMNS - width);
        rows_left--;
    }
    return rows_left;
}

void trs80_picture(const ScreenArea *area, const uint8_t *codes)
{
    enter(area);
    while (advance(*codes++))
        continue;
}

static uint8_t negative(uint8_t code)
{
    if (code == ' ' || code == BLOCK_FULL)
        return code ^ (' ' ^ BLOCK_FULL);
    if (code == TRS80_SHADE || code == BRIGHT_SHADE)
        return code ^ (TRS80_SHADE ^ BRIGHT_SHADE);
    return code & BLOCK_EMPTY ? code ^ BLOCK_DOTS : code;
}

void trs80_invert(const ScreenArea *area)
{
    enter(area);
    while (advance(negative(*trs80_pen)))
        continue;
}
