// Shows 64 columns of characters and blocks on the whole of a Spectrum's screen. On the Jupiter
// III's 32 rows a character takes 4x6 pixels and a dot 2x2, and on the TRS-80's 16 each line is
// doubled. Two neighbours share each byte, so it works in pairs, and draws only those that differ
// from what it drew last.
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

// A shape is a byte for each line, with the pixels in its upper half.
static const uint8_t letters[SMALL_FONT_COUNT][CELL_LINES] = SMALL_FONT_DOTS;
static uint8_t blocks[BLOCK_DOTS + 1][CELL_LINES];

static uint8_t *screen_lines[SPECTRUM_HEIGHT], **lines_end;
static bool is_doubled;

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
    is_doubled = display_blocks.rows == TRS80_ROWS;
    uint8_t step = is_doubled ? 2 : 1;
    lines_end = screen_lines;
    for (uint8_t y = 0; y < SPECTRUM_HEIGHT; y += step)
        *lines_end++ = &spectrum_video[SPECTRUM_PIXEL(0, y)];
    display_blocks.clear();
    memset(display_blocks.shown, ' ', (size_t)BLOCK_AT(display_blocks.rows, 0));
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
        uint8_t *place = *line++ + byte;
        *place = pixels;
        if (is_doubled)
            place[SPECTRUM_LINE_STEP] = pixels;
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
    wanted = display_blocks.video;
    shown = display_blocks.shown;
    for (row_lines = screen_lines; row_lines != lines_end; row_lines += CELL_LINES) {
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
