// The characters that stand for dots and lines, in each of the three sets that a font may have.
#ifndef HOSTS_TERMINAL_CHARSET_H
#define HOSTS_TERMINAL_CHARSET_H

#include "hosts/terminal/grid.h"

typedef enum { CHARSET_SEXTANTS, CHARSET_QUADRANTS, CHARSET_ASCII, CHARSET_COUNT } Charset;

// "sextants", "quadrants" or "ascii".
const char *charset_name(Charset set);

// Six dots, 2x3, in the order of machine/blocks.h.
uint32_t charset_sextant(Charset set, unsigned dots);

// Six dots of a large picture. The poorer sets draw it more solidly than they do a lone block.
uint32_t charset_picture(Charset set, unsigned dots);

// Any code of machine/cells.h: a letter, a block or a shape.
uint32_t charset_code(Charset set, uint8_t code);

// A cell whose upper and lower half have these colours. The lighter is the ink, so that the
// picture holds where there is no colour.
Cell charset_halves(Charset set, uint8_t upper, uint8_t lower);

// The ASCII character that is most like a Unicode one.
uint32_t charset_plain(uint32_t character);

#endif
