// The screen of every game's cell view: characters and colours, for whatever is not the game's own
// machine. A driver shows it as well as it can, and needs to know no game. Whatever is drawn
// outside the screen is dropped.
#ifndef MACHINE_CELLS_H
#define MACHINE_CELLS_H

#include <stdbool.h>
#include <stdint.h>

// Room for 80x22, or for 64x24.
#define CELLS_CAPACITY (80 * 22)

// A cell's code is printable ASCII, a 2x3 block as in blocks.h, or one of these.
typedef enum {
    SHAPE_SHADE = 1, // a stipple, which stands in for the colour of CELL_TINTED paper

    // Heavy lines.
    SHAPE_UPRIGHT,
    SHAPE_CROSSBAR,
    SHAPE_CROSSING,

    // A cross of 4x2 cells.
    SHAPE_CROSS_FALL,
    SHAPE_CROSS_RISE,
    SHAPE_CROSS_TIP_NW,
    SHAPE_CROSS_TIP_NE,
    SHAPE_CROSS_TIP_SW,
    SHAPE_CROSS_TIP_SE,

    // A ring of 4x2 cells.
    SHAPE_RING_TOP,
    SHAPE_RING_UPPER_SIDE,
    SHAPE_RING_LOWER_SIDE,
    SHAPE_RING_BOTTOM,

    // Thin lines. A diagonal takes two cells to a row.
    SHAPE_TOP_EDGE,
    SHAPE_BOTTOM_EDGE,
    SHAPE_LEFT_EDGE,
    SHAPE_FALL_HIGH,
    SHAPE_FALL_LOW,
    SHAPE_RISE_LOW,
    SHAPE_RISE_HIGH,

    // A thin grid that leans to the right. A slant crosses a row as a foot and then a head.
    SHAPE_RULE,
    SHAPE_SLANT_FOOT,
    SHAPE_SLANT_HEAD,
    SHAPE_RULE_FOOT,
    SHAPE_RULE_HEAD,

    SHAPE_END
} CellShape;

// The Spectrum's colours, in its order, and then roles, for which a driver chooses the colour.
typedef enum {
    CELL_BLACK,
    CELL_BLUE,
    CELL_RED,
    CELL_MAGENTA,
    CELL_GREEN,
    CELL_CYAN,
    CELL_YELLOW,
    CELL_WHITE,
    CELL_BRIGHT,                     // added to any of the above
    CELL_BACKDROP = 2 * CELL_BRIGHT, // what the host has around the screen
    CELL_TEXT,
    CELL_FAINT,
    CELL_ALERT,
    CELL_LIGHT_SQUARE,
    CELL_DARK_SQUARE,
    CELL_TRAIL,  // where the last move went
    CELL_CHOSEN, // what is selected, or under a cursor
    CELL_COLOURS
} CellColour;

// An ink, a paper and any of the flags below. An ink alone is a style with black paper.
typedef uint16_t CellStyle;

#define CELL_STYLE(ink, paper) ((CellStyle)((ink) | (paper) << 8))
#define CELL_INK(style)        ((uint8_t)((style)&0x1F))
#define CELL_PAPER(style)      ((uint8_t)((style) >> 8 & 0x1F))

#define CELL_BOLD  0x0020
#define CELL_FLASH 0x0040
// The colours say nothing that the codes do not: a driver without colour prints plain text.
#define CELL_TINTED 0x0080
// The edge between two areas runs across the cell, and the ink is the paper of its upper half.
#define CELL_SEAM 0x2000
// The block is part of a large picture: a driver with coarser dots keeps its mass, not its detail.
#define CELL_PICTURE 0x4000

typedef struct {
    uint8_t columns;
    uint8_t rows;
    uint8_t border; // a CellColour
    CellStyle styles[CELLS_CAPACITY];
    uint8_t codes[CELLS_CAPACITY];
} CellScreen;

// An index into `styles` and `codes`.
#define CELLS_AT(screen, row, column) ((row) * (screen)->columns + (column))

extern CellScreen cell_screen;

// Gives the screen a size and blanks it. The border takes the paper's colour.
void cells_clear(uint8_t columns, uint8_t rows, CellStyle style);

// Each of these returns the column after what it drew.
uint8_t cells_put(uint8_t row, uint8_t column, CellStyle style, uint8_t code);
uint8_t cells_print(uint8_t row, uint8_t column, CellStyle style, const char *codes);
uint8_t cells_blank(uint8_t row, uint8_t column, CellStyle style, uint8_t width);

// Prints 0 to 99 in two cells, with a space for a leading zero.
uint8_t cells_number(uint8_t row, uint8_t column, CellStyle style, uint8_t number);

// What was last drawn at a place on the screen.
uint8_t cells_code(uint8_t row, uint8_t column);

// For drivers: the ASCII that is most like a code, and whether anything flashes.
char cells_ascii(uint8_t code);
bool cells_any_flash(const CellScreen *screen);

#endif
