// The ZX Spectrum's screen: 256x192 pixels in its interleaved order, then one attribute (ink,
// paper, bright, flash) for each 8x8 cell. Callers keep within the screen; text is cut at its edge.
#ifndef MACHINE_SPECTRUM_H
#define MACHINE_SPECTRUM_H

#include <stdint.h>

#define SPECTRUM_COLUMNS     32
#define SPECTRUM_ROWS        24
#define SPECTRUM_WIDTH       256
#define SPECTRUM_HEIGHT      192
#define SPECTRUM_PIXEL_BYTES 6144
#define SPECTRUM_VIDEO_BYTES 6912

// Bit 0 is blue, bit 1 red and bit 2 green. An ink alone is an attribute with black paper.
enum { INK_BLACK, INK_BLUE, INK_RED, INK_MAGENTA, INK_GREEN, INK_CYAN, INK_YELLOW, INK_WHITE };

#define ATTRIBUTE(ink, paper) ((uint8_t)((ink) | (paper) << 3))
#define ATTRIBUTE_BRIGHT      0x40
#define ATTRIBUTE_FLASH       0x80
#define INK_OF(attribute)     ((attribute)&7)
#define PAPER_OF(attribute)   ((attribute) >> 3 & 7)

// Offsets into the video memory. A cell's eight lines lie SPECTRUM_LINE_STEP apart, and the top bit
// of each is its leftmost pixel.
#define SPECTRUM_LINE_STEP              256
#define SPECTRUM_CELL(row, column)      (((row)&0x18) << 8 | ((row)&7) << 5 | (column))
#define SPECTRUM_PIXEL(x, y)            (SPECTRUM_CELL((y) >> 3, (x) >> 3) | ((y)&7) << 8)
#define SPECTRUM_ATTRIBUTE(row, column) (SPECTRUM_PIXEL_BYTES + (row)*SPECTRUM_COLUMNS + (column))

// The host places it: on a Spectrum it is the video memory itself.
extern uint8_t spectrum_video[SPECTRUM_VIDEO_BYTES];

// Defined by the host.
void spectrum_border(uint8_t colour);

// Blanks the screen, and gives the border the paper's colour.
void spectrum_clear(uint8_t attribute);

// Fills a cell with eight lines of dots.
void spectrum_put(uint8_t row, uint8_t column, uint8_t attribute, const uint8_t *lines);

// Text is printable ASCII. Each of these returns the column after what it printed.
uint8_t spectrum_letter(uint8_t row, uint8_t column, uint8_t attribute, char letter);
uint8_t spectrum_print(uint8_t row, uint8_t column, uint8_t attribute, const char *text);

// Prints 0 to 99 in two cells, with a space for a leading zero.
uint8_t spectrum_number(uint8_t row, uint8_t column, uint8_t attribute, uint8_t number);

void spectrum_clear_row(uint8_t row, uint8_t attribute);

// Sets a pixel, counted from the top left, and gives its whole cell the ink.
void spectrum_plot(uint8_t x, uint8_t y, uint8_t ink);

// Plots `length` pixels in one of the eight directions: each step is -1, 0 or 1.
void spectrum_line(uint8_t x, uint8_t y, int8_t step_x, int8_t step_y, uint8_t length, uint8_t ink);

#endif
