// Tells a cell's character by its dots. A glyph with tic-tac-toe's strike-through across it is
// still that glyph, so in a terminal the line passes behind the pieces and the grid.
#include "machine/spectrum_reader.h"

#include <stdbool.h>

#include "machine/font.h"
#include "machine/spectrum.h"

#define NO_GLYPH GLYPHS_COUNT

// Two columns of Unicode, then two of ASCII.
static const uint16_t glyph_texts[GLYPHS_COUNT][4] = GLYPHS_TEXT;

// Whether the cell shows all of `shape`, and nothing else but dots of `extra`.
static bool shows(const uint8_t *cell, const uint8_t *shape, const uint8_t *extra)
{
    for (uint8_t line = 0; line < 8; line++, cell += SPECTRUM_LINE_STEP)
        if ((*cell & shape[line]) != shape[line] || (*cell & ~(shape[line] | extra[line])) != 0)
            return false;
    return true;
}

static uint8_t find_glyph(const uint8_t *cell, const uint8_t *extra)
{
    uint8_t glyph = 0;
    while (glyph != NO_GLYPH && !shows(cell, glyphs[glyph], extra))
        glyph++;
    return glyph;
}

static uint8_t find_struck_glyph(const uint8_t *cell)
{
    uint8_t glyph = find_glyph(cell, font[FONT_SPACE]);
    for (int strike = GLYPHS_STRIKE_TOP; glyph == NO_GLYPH && strike <= GLYPHS_STRIKE_RISE;
         strike++)
        glyph = find_glyph(cell, glyphs[strike]);
    return glyph;
}

// The strike-through ends halfway across a cell.
static bool is_end_of_strike(const uint8_t *cell)
{
    for (int strike = GLYPHS_STRIKE_TOP; strike <= GLYPHS_STRIKE_RISE; strike++)
        if (shows(cell, font[FONT_SPACE], glyphs[strike]))
            return true;
    return false;
}

static void set_plain(CellText *text, CellKind kind, uint8_t letter)
{
    text->kind = kind;
    text->unicode[0] = letter;
    text->unicode[1] = ' ';
    text->ascii[0] = (char)letter;
    text->ascii[1] = ' ';
}

void spectrum_read_cell(const uint8_t *video, uint8_t row, uint8_t column, CellText *text)
{
    const uint8_t *cell = video + SPECTRUM_CELL(row, column);
    for (uint8_t index = 0; index < FONT_COUNT; index++) {
        if (shows(cell, font[index], font[FONT_SPACE])) {
            set_plain(text, CELL_LETTER, (uint8_t)(FONT_FIRST + index));
            return;
        }
    }
    uint8_t glyph = find_struck_glyph(cell);
    if (glyph == NO_GLYPH) {
        set_plain(text, is_end_of_strike(cell) ? CELL_GLYPH : CELL_PICTURE, ' ');
        return;
    }
    text->kind = CELL_GLYPH;
    for (uint8_t half = 0; half < 2; half++) {
        text->unicode[half] = glyph_texts[glyph][half];
        text->ascii[half] = (char)glyph_texts[glyph][2 + half];
    }
}
