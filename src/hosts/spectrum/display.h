// How what a game has drawn gets to the screen. A program links display_direct.c if its game draws
// straight into the Spectrum's video memory, or display_blocks.c if it draws into a screen of
// blocks.h.
#ifndef HOSTS_SPECTRUM_DISPLAY_H
#define HOSTS_SPECTRUM_DISPLAY_H

#include <stdint.h>

// For display_blocks.c, which the program defines it for.
typedef struct {
    const uint8_t *video;
    uint8_t *shown; // as large
    uint8_t rows;
    void (*clear)(void); // blanks the Spectrum's screen, in the colours that it is to keep
} BlocksDisplay;

extern const BlocksDisplay display_blocks;

// Before a wait: brings the screen up to date.
void display_refresh(void);

// In the midst of work: notes that the screen is behind, and catches up if it has not done so
// lately. display_catch_up() is the second half alone.
void display_refresh_soon(void);
void display_catch_up(void);

#endif
