// Reads a Spectrum screen back as text, for hosts that print it. It goes by the dots alone, so the
// games need keep no second screen.
#ifndef MACHINE_SPECTRUM_READER_H
#define MACHINE_SPECTRUM_READER_H

#include <stdint.h>

typedef enum {
    CELL_PICTURE, // none of the below: scale its dots down
    CELL_LETTER,  // of the font, a space included: pack it with its neighbours into words
    CELL_GLYPH    // part of a drawing: print both columns just where the cell is
} CellKind;

// What a terminal prints in the two columns that it has for a cell. A letter is the first of each
// pair, and the second is then a space.
typedef struct {
    CellKind kind;
    uint16_t unicode[2];
    char ascii[2];
} CellText;

// `video` is spectrum_video, or a copy of it.
void spectrum_read_cell(const uint8_t *video, uint8_t row, uint8_t column, CellText *text);

#endif
