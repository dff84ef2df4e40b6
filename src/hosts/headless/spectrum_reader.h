// Reads a Spectrum's screen back by its dots, for tests.
#ifndef HOSTS_HEADLESS_SPECTRUM_READER_H
#define HOSTS_HEADLESS_SPECTRUM_READER_H

#include <stdint.h>

#include "machine/font.h"

#define SPECTRUM_READ_GLYPH   (FONT_LAST + 1) // plus its index in `glyphs`
#define SPECTRUM_READ_PICTURE (SPECTRUM_READ_GLYPH + GLYPHS_COUNT)

// The letter that a cell shows, a space included, or one of the above. `video` is spectrum_video,
// or a copy of it.
uint8_t spectrum_read_cell(const uint8_t *video, uint8_t row, uint8_t column);

// The same, with '#' for whatever is no letter.
char spectrum_read_letter(const uint8_t *video, uint8_t row, uint8_t column);

#endif
