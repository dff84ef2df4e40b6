// Single dots of a screen of blocks.
#include "machine/blocks.h"

void blocks_plot(uint8_t *video, uint8_t x, uint8_t y, bool lit)
{
    uint8_t *cell = video + BLOCK_AT(y / 3, x / 2);
    uint8_t dot = (uint8_t)(1 << (y % 3 * 2 + x % 2));
    if (*cell < BLOCK_EMPTY)
        *cell = BLOCK_EMPTY;
    *cell = (uint8_t)(lit ? *cell | dot : *cell & ~dot);
}
