// Shows the Jupiter III's 64x32 characters on the whole of a Spectrum's screen: a character takes
// 4x6 pixels and a dot 2x2. Two neighbours share each byte, so it works in pairs, and draws only
// those that differ from what it drew last.
#include "hosts/spectrum/display.h"

#include <stdbool.h>
#include <string.h>

#include "art/small_font.h"
#include "hosts/spectrum/ula.h"
#include "machine/blocks.h"
#include "machine/spectrum.h"

#define CELL_LINES SMALL_FONT_HEIGHT

// Looking for changes takes some 35 ms, which a search should not pay after every move.
#define FRAMES_BETWEEN_CATCH_UPS 25

// start.s places it.
extern uint8_t jupiter_shown[JUPITER_ROWS * BLOCK_COLUMNS];

// A shape is a byte for each line, with the pixels in its upper half.
static const uint8_t letters[SMALL_FONT_COUNT][CELL_LINES] = SMALL_FONT_DOTS;
static uint8_t blocks[BLOCK_DOTS + 1][CELL_LINES];

static uint8_t *screen_lines[SPECTRUM_HEIGHT];

// Where the refresh has got to. SDCC reaches statics much faster than locals.
static uint8_t *const *row_lines;
static const uint8_t *wanted;
static uint8_t *shown;
static uint8_t column;

static bool begun, behind;
static uint16_t refreshed_at;

static void begin(void)
{
    for (uint8_t dots = 0; dots <= BLOCK_DOTS; dots++) {
        for (uint8_t line = 0; line < CELL_LINES; line++) {
            uint8_t pair = dots >> (line & 6);
            blocks[dots][line] = (uint8_t)((pair & 1 ? 0xC0 : 0) | (pair & 2 ? 0x30 : 0));
        }
    }
    for (uint8_t y = 0; y < SPECTRUM_HEIGHT; y++)
        screen_lines[y] = &spectrum_video[SPECTRUM_PIXEL(0, y)];
    spectrum_clear(ATTRIBUTE(INK_BLACK, INK_WHITE));
    memset(jupiter_shown, ' ', sizeof jupiter_shown);
    begun = true;
}

static const uint8_t *shape_of(uint8_t code)
{
    if (code & BLOCK_EMPTY)
        return blocks[code & BLOCK_DOTS];
    code -= ' ';
    return letters[code < SMALL_FONT_COUNT ? code : 0];
}

static const uint8_t *take_cell(void)
{
    uint8_t code = wanted[column];
    shown[column++] = code;
    return shape_of(code);
}

static void draw_pair(void)
{
    static const uint8_t *left, *right;
    static uint8_t *const *line;
    static uint8_t byte;
    byte = column / 2;
    left = take_cell();
    right = take_cell();
    line = row_lines;
    for (uint8_t count = CELL_LINES; count > 0; count--) {
        uint8_t pixels = *right++ >> SMALL_FONT_WIDTH;
        pixels |= *left++;
        (*line++)[byte] = pixels;
    }
}

// Moves `column` on to the next pair that has changed. False if the row has none.
static bool find_change(const uint8_t *from_wanted, const uint8_t *from_shown)
{
    uint8_t left = (uint8_t)(BLOCK_COLUMNS - column);
    while (*from_wanted++ == *from_shown++)
        if (--left == 0)
            return false;
    column = (BLOCK_COLUMNS - left) & 0xFE;
    return true;
}

void display_refresh(void)
{
    if (!begun)
        begin();
    wanted = jupiter_video;
    shown = jupiter_shown;
    for (row_lines = screen_lines; row_lines != screen_lines + SPECTRUM_HEIGHT;
         row_lines += CELL_LINES) {
        column = 0;
        while (column < BLOCK_COLUMNS && find_change(wanted + column, shown + column))
            draw_pair();
        wanted += BLOCK_COLUMNS;
        shown += BLOCK_COLUMNS;
    }
    behind = false;
    refreshed_at = ula_frames;
}

void display_refresh_soon(void)
{
    behind = true;
    display_catch_up();
}

void display_catch_up(void)
{
    if (behind && (uint16_t)(ula_frames - refreshed_at) >= FRAMES_BETWEEN_CATCH_UPS)
        display_refresh();
}
