#include "hosts/headless/spectrum_reader.h"

#include <stdbool.h>

#include "machine/spectrum.h"

static bool shows(const uint8_t *cell, const uint8_t *shape)
{
    for (int line = 0; line < 8; line++)
        if (cell[line * SPECTRUM_LINE_STEP] != shape[line])
            return false;
    return true;
}

uint8_t spectrum_read_cell(const uint8_t *video, uint8_t row, uint8_t column)
{
    const uint8_t *cell = video + SPECTRUM_CELL(row, column);
    for (uint8_t index = 0; index < FONT_COUNT; index++)
        if (shows(cell, font[index]))
            return FONT_FIRST + index;
    for (uint8_t index = 0; index < GLYPHS_COUNT; index++)
        if (shows(cell, glyphs[index]))
            return SPECTRUM_READ_GLYPH + index;
    return SPECTRUM_READ_PICTURE;
}

char spectrum_read_letter(const uint8_t *video, uint8_t row, uint8_t column)
{
    uint8_t read = spectrum_read_cell(video, row, column);
    return (char)(read < SPECTRUM_READ_GLYPH ? read : '#');
}
