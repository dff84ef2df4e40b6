// The 8x8 font.
#include "machine/font.h"

_Static_assert(FONT_COUNT == FONT_LAST - FONT_FIRST + 1, "the font has every printable character");

const uint8_t font[FONT_COUNT][FONT_BYTES] = FONT_DOTS;
