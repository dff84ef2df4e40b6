// The two inner loops of display_blocks.c, which must keep up with a whole march in one turn of
// Invaders, and so are in assembly (pixels.s).
#ifndef HOSTS_SPECTRUM_PIXELS_H
#define HOSTS_SPECTRUM_PIXELS_H

#include <stdint.h>

// The first place from `from` on at which the display's video differs from what it has shown; or
// else `size`.
uint16_t pixels_find_change(uint16_t from, uint16_t size);

typedef struct {
    const uint8_t *left, *right; // six lines each, in the upper halves of their bytes
    uint8_t *byte;               // of the top line on the screen
} PixelsPair;

extern PixelsPair pixels_pair;

// Draws each line so many times.
void pixels_draw_pair(uint8_t copies);

#endif
