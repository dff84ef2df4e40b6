// The games' own 8x8 characters.
#include "machine/font.h"

const uint8_t glyphs[GLYPHS_COUNT][GLYPHS_BYTES] = GLYPHS_DOTS;
