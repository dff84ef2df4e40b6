// The loading picture, for hosts that have no tape to bring it. In cells it is shrunk to blocks.
#include "art/loading.h"
#include "games/tictactoe/view.h"
#include "games/tictactoe/wording.h"
#include "machine/blocks.h"
#include "machine/cells.h"
#include "machine/spectrum.h"

#define PICTURE (pictures[LOADING_PICTURE])

// The credit is the last row. It would not survive shrinking, so it is printed.
#define CREDIT_ROW    (SPECTRUM_ROWS - 1)
#define CREDIT_COLUMN 21

#define THIN_LINE_PIXELS 8

static const uint8_t pictures[LOADING_COUNT][LOADING_BYTES] = LOADING_DOTS;

void tictactoe_spectrum_picture(void)
{
    spectrum_border(INK_BLACK);
    __builtin_memcpy(spectrum_video, PICTURE, SPECTRUM_VIDEO_BYTES);
}

// The pixels under `mask` in an 8x8 cell's lines, from `first` up to `end`.
static uint8_t count_pixels(const uint8_t *lines, uint8_t first, uint8_t end, uint8_t mask)
{
    uint8_t count = 0;
    for (uint8_t line = first; line < end; line++)
        for (uint8_t bits = lines[line * SPECTRUM_LINE_STEP] & mask; bits != 0; bits >>= 1)
            count += bits & 1;
    return count;
}

// Half a cell, 4x8 pixels, as a block. A dot is set when half its pixels are; in a cell that holds
// only a thin line, and not a mere speck, one pixel is enough.
static uint8_t shrink(const uint8_t *lines, uint8_t half)
{
    static const uint8_t first_lines[] = {0, 3, 5, 8};
    uint8_t pixels = count_pixels(lines, 0, 8, 0xFF);
    bool thin = pixels > 1 && pixels <= THIN_LINE_PIXELS;
    uint8_t block = BLOCK_EMPTY;
    for (uint8_t dot = 0; dot < 6; dot++) {
        uint8_t first = first_lines[dot / 2], end = first_lines[dot / 2 + 1];
        uint8_t mask = (uint8_t)(0xC0 >> (4 * half + 2 * (dot % 2)));
        if (count_pixels(lines, first, end, mask) >= (thin ? 1 : end - first))
            block |= (uint8_t)(1 << dot);
    }
    return block;
}

void tictactoe_cells_picture(void)
{
    cells_clear(2 * SPECTRUM_COLUMNS, SPECTRUM_ROWS, CELL_WHITE);
    for (uint8_t row = 0; row < CREDIT_ROW; row++) {
        for (uint8_t column = 0; column < 2 * SPECTRUM_COLUMNS; column++) {
            uint8_t ink = INK_OF(PICTURE[SPECTRUM_ATTRIBUTE(row, column / 2)]);
            cells_put(row, column, (CellStyle)(CELL_PICTURE | (CELL_BRIGHT + ink)),
                      shrink(PICTURE + SPECTRUM_CELL(row, column / 2), column % 2));
        }
    }
    uint8_t column =
        cells_print(CREDIT_ROW, CREDIT_COLUMN, CELL_BRIGHT + CELL_MAGENTA, TICTACTOE_TEXT_AUTHOR);
    cells_print(CREDIT_ROW, column, CELL_BRIGHT + CELL_WHITE, TICTACTOE_TEXT_YEAR);
}
