// Every step below can be undone, which is why no value comes twice.
#include "machine/random.h"

static uint16_t stir(uint16_t value)
{
    value ^= value >> 8;
    value = (uint16_t)(value * 0xA3D5U);
    value ^= value >> 7;
    value = (uint16_t)(value * 0x6C4BU);
    return value ^ value >> 9;
}

uint16_t random_number(uint16_t seed, uint16_t count)
{
    return stir((uint16_t)(stir(seed ^ 0x5A80U) + count));
}

uint8_t random_below(uint16_t seed, uint16_t count, uint8_t limit)
{
    return (uint8_t)(random_number(seed, count) % limit);
}
