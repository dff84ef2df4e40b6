// The three screens in plain memory, and their rows read back as text.
#include "hosts/headless/headless.h"

#include "hosts/headless/spectrum_reader.h"
#include "machine/blocks.h"
#include "machine/spectrum.h"

uint8_t spectrum_video[SPECTRUM_VIDEO_BYTES];
uint8_t trs80_video[TRS80_ROWS * BLOCK_COLUMNS];
uint8_t jupiter_video[JUPITER_ROWS * BLOCK_COLUMNS];

static char row_text[BLOCK_COLUMNS + 1];

void spectrum_border(uint8_t colour)
{
    headless.border = colour;
}

static const char *trimmed_row(size_t length)
{
    while (length > 0 && row_text[length - 1] == ' ')
        length--;
    row_text[length] = '\0';
    return row_text;
}

const char *headless_spectrum_row(uint8_t row)
{
    for (uint8_t column = 0; column < SPECTRUM_COLUMNS; column++)
        row_text[column] = spectrum_read_letter(spectrum_video, row, column);
    return trimmed_row(SPECTRUM_COLUMNS);
}

const char *headless_blocks_row(const uint8_t *video, uint8_t row)
{
    for (int column = 0; column < BLOCK_COLUMNS; column++) {
        uint8_t code = video[BLOCK_AT(row, column)];
        row_text[column] = (char)(code == BLOCK_EMPTY        ? ' '
                                  : code < ' ' || code > '~' ? '#'
                                                             : code);
    }
    return trimmed_row(BLOCK_COLUMNS);
}
