// Chance without state: the seed and a count name each number, so a game that is undone, resumed or
// replayed draws the same ones, on every host. Records depend on these values for good.
#ifndef MACHINE_RANDOM_H
#define MACHINE_RANDOM_H

#include <stdint.h>

// Over all seeds, or over all counts, every value comes exactly once.
uint16_t random_number(uint16_t seed, uint16_t count);

// From 0 to `limit` - 1, where `limit` is not 0.
uint8_t random_below(uint16_t seed, uint16_t count, uint8_t limit);

#endif
