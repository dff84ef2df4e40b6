// It subtracts, since a Z80 takes long to divide.
#include "games/invaders/arcade_heading.h"

#include "machine/blocks.h"

#define WAVE_COLUMN  28
#define LIVES_COLUMN 57

static const uint16_t powers[] = {10000, 1000, 100, 10, 1, 0};

static uint8_t *write_digits(uint8_t *place, uint16_t number, const uint16_t *power)
{
    for (; *power != 0; power++) {
        uint8_t digit = '0';
        for (uint16_t step = *power; number >= step; number -= step)
            digit++;
        *place++ = digit;
    }
    return place;
}

uint8_t *arcade_write_score(uint8_t *place, uint16_t score)
{
    return write_digits(place, score, powers);
}

void arcade_write_heading(const Arcade *game, uint8_t *row)
{
    arcade_write_score(blocks_print(row, "SCORE "), game->score);
    write_digits(blocks_print(row + WAVE_COLUMN, "WAVE "), game->wave, &powers[3]);
    *blocks_print(row + LIVES_COLUMN, "LIVES ") = (uint8_t)('0' + game->lives);
}
