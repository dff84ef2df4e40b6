// The two screens of characters and 2x3 blocks: the TRS-80's 64x16 and the Jupiter III's 64x32.
// A code is ASCII, or BLOCK_EMPTY plus six dots: bit 0 top left, bit 1 top right, on to bit 5.
#ifndef MACHINE_BLOCKS_H
#define MACHINE_BLOCKS_H

#include <stdint.h>

#define BLOCK_COLUMNS 64
#define TRS80_ROWS    16
#define JUPITER_ROWS  32

#define BLOCK_EMPTY 0x80
#define BLOCK_DOTS  0x3F

// The host places both: on a TRS-80 the first is the video memory itself.
extern uint8_t trs80_video[TRS80_ROWS * BLOCK_COLUMNS];
extern uint8_t jupiter_video[JUPITER_ROWS * BLOCK_COLUMNS];

#define BLOCK_AT(row, column) ((row)*BLOCK_COLUMNS + (column))

// Writes the text on either screen from `place` on, and returns the place after it.
uint8_t *blocks_print(uint8_t *place, const char *text);

#endif
