// The colours of a page, and what each becomes on terminals with 256, 8 or none.
#ifndef HOSTS_TERMINAL_PALETTE_H
#define HOSTS_TERMINAL_PALETTE_H

#include <stdbool.h>
#include <stdint.h>

// The Spectrum's colours, in its order, and then those of the surroundings.
typedef enum {
    COLOUR_BLACK,
    COLOUR_BLUE,
    COLOUR_RED,
    COLOUR_MAGENTA,
    COLOUR_GREEN,
    COLOUR_CYAN,
    COLOUR_YELLOW,
    COLOUR_WHITE,
    COLOUR_BRIGHT, // added to any of the above
    COLOUR_BACKDROP = 2 * COLOUR_BRIGHT,
    COLOUR_PANEL,
    COLOUR_FAINT,
    COLOUR_TEXT,
    COLOUR_ACCENT,
    COLOUR_LIGHT_SQUARE,
    COLOUR_DARK_SQUARE,
    COLOUR_TRAIL,
    COLOUR_ADVICE,
    COLOUR_RAISED,
    COLOUR_WOOD,
    COLOUR_MOSS,
    COLOUR_SKY,
    COLOUR_CORAL,
    COLOUR_ROSE,
    COLOUR_COUNT
} Colour;

typedef struct {
    short rich;        // among xterm's 256, avoiding the first 16, which themes change
    short basic;       // among the standard 8
    uint8_t lightness; // only its order matters
} Shade;

extern const Shade PALETTE[COLOUR_COUNT];

bool palette_is_lighter(uint8_t colour, uint8_t than);

// To 0xRRGGBB.
uint8_t palette_nearest(uint32_t rgb);

#endif
