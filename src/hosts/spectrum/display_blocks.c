// Shows 64 columns of characters and blocks on the whole of a Spectrum's screen. On the Jupiter
// III's 32 rows a character takes 4x6 pixels and a dot 2x2, and on the TRS-80's 16 each line is
// doubled. Two neighbours share each byte, so it works in pairs, and draws only those that differ
// from what it drew last.
#include "hosts/spectrum/display.h"

#include <stdbool.h>
#include <string.h>

#include "art/small_font.h"
#include "hosts/spectrum/pixels.h"
#include "hosts/spectrum/ula.h"
#include "machine/blocks.h"
#include "machine/spectrum.h"

#define CELL_LINES SMALL_FONT_HEIGHT

// Looking for changes takes some 25 ms, which a search should not pay after every move.
#define FRAMES_BETWEEN_CATCH_UPS 25

// A shape is a byte for each line, with the pixels in its upper half.
static const uint8_t letters[SMALL_FONT_COUNT][CELL_LINES] = SMALL_FONT_DOTS;
static uint8_t blocks[BLOCK_DOTS + 1][CELL_LINES];

static uint8_t *row_starts[JUPITER_ROWS];
static uint8_t copies; // of each line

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
    copies = JUPITER_ROWS / display_blocks.rows;
    for (uint8_t row = 0, y = 0; row < display_blocks.rows;
         row++, y += (uint8_t)(copies * CELL_LINES))
        row_starts[row] = &spectrum_video[SPECTRUM_PIXEL(0, y)];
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

void display_refresh(void)
{
    if (!begun)
        begin();
    const uint16_t size = (uint16_t)BLOCK_AT(display_blocks.rows, 0);
    static uint16_t at; // SDCC reaches statics much faster than locals
    for (at = 0; (at = pixels_find_change(at, size)) < size; at += 2) {
        at &= (uint16_t)~1U;
        pixels_pair.left = shape_of(display_blocks.shown[at] = display_blocks.video[at]);
        pixels_pair.right = shape_of(display_blocks.shown[at + 1] = display_blocks.video[at + 1]);
        pixels_pair.byte = row_starts[at / BLOCK_COLUMNS] + (uint8_t)at % BLOCK_COLUMNS / 2;
        pixels_draw_pair(copies);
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
