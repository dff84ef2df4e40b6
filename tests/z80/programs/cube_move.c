// The cube's level 4, as a probe.
#include "games/cube/opponent.h"

uint8_t asked_cells[CUBE_CELLS];
uint8_t asked_side;
uint16_t asked_seed;
uint8_t answered_cell;

int main(void)
{
    answered_cell = cube_choose_compact(asked_cells, asked_side, asked_seed);
    return 0;
}
