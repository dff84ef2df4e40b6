// Seeded chance, the same on every system.
#ifndef SUPPORT_CHANCE_H
#define SUPPORT_CHANCE_H

#include <stdint.h>

// A number from 0 to `limit` - 1. `chance` starts as the seed, and each draw steps it.
static inline int draw_below(uint64_t *chance, int limit)
{
    *chance = *chance * 6364136223846793005U + 1442695040888963407U;
    return (int)(*chance >> 33) % limit;
}

#endif
