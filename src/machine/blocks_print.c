// Text on a screen of blocks.
#include "machine/blocks.h"

uint8_t *blocks_print(uint8_t *place, const char *text)
{
    while (*text)
        *place++ = (uint8_t)*text++;
    return place;
}
