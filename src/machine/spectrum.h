// The ZX Spectrum's screen: 256x192 pixels in its interleaved order, then one attribute (ink, paper,
// bright, flash) for each 8x8 cell.
#ifndef MACHINE_SPECTRUM_H
#define MACHINE_SPECTRUM_H

#include <stdint.h>

#define SPECTRUM_COLUMNS     32
#define SPECTRUM_ROWS        24
#define SPECTRUM_PIXEL_BYTES 6144
#define SPECTRUM_VIDEO_BYTES 6912

// The host places it: on a Spectrum it is the video memory itself.
extern uint8_t spectrum_video[SPECTRUM_VIDEO_BYTES];

// Defined by the host.
void spectrum_border(uint8_t colour);

#endif
