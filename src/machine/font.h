// The 8x8 font and the games' own glyphs, drawn in assets/. Each is eight lines of dots, top first,
// with the leftmost dot in the top bit.
#ifndef MACHINE_FONT_H
#define MACHINE_FONT_H

#include <stdint.h>

#include "art/font.h"
#include "art/glyphs.h"

#define FONT_FIRST ' '
#define FONT_LAST  '~'

extern const uint8_t font[FONT_COUNT][FONT_BYTES];
extern const uint8_t glyphs[GLYPHS_COUNT][GLYPHS_BYTES];

#endif
