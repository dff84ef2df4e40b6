// The bar is the screen's last row, which no view uses. It takes that row's own paper.
#include "hosts/z80/system.h"

#include "machine/spectrum.h"

#define BAR_ROW (SPECTRUM_ROWS - 1)

ScreenArea system_bar = {0, BAR_ROW, SPECTRUM_COLUMNS, 1};
const Choice system_choices[] = {{0}};
const char system_greeting[] = " Joystick: push up";

void system_put_letter(uint8_t row, uint8_t column, char letter, bool is_key)
{
    uint8_t paper = PAPER_OF(spectrum_video[SPECTRUM_ATTRIBUTE(row, column)]);
    uint8_t ink = paper == INK_BLACK ? is_key ? INK_YELLOW : INK_GREEN
                  : is_key           ? INK_RED
                                     : INK_BLUE;
    spectrum_letter(row, column, ATTRIBUTE(ink, paper), letter);
}

// Words turn to their negative, and anything larger gets a frame. Either undoes itself.
void system_mark(const ScreenArea *area, bool on)
{
    enum { THICKNESS = 2 };
    uint8_t lines = (uint8_t)(8 * area->height), y = (uint8_t)(8 * area->row);
    uint8_t width = area->width;
    (void)on;
    for (uint8_t line = 0; line < lines; line++, y++) {
        uint8_t *byte = spectrum_video + SPECTRUM_PIXEL(0, y) + area->column;
        if (lines == 8 || line < THICKNESS || line >= lines - THICKNESS) {
            for (uint8_t left = width; left != 0; left--)
                *byte++ ^= 0xFF;
        } else {
            byte[0] ^= (uint8_t)(0xFF00 >> THICKNESS);
            byte[width - 1] ^= 0xFF >> (8 - THICKNESS);
        }
    }
}
