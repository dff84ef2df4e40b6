// Tic-tac-toe's level 3, as a probe.
#include "games/tictactoe/opponent.h"

uint8_t asked_cells[TICTACTOE_CELLS];
uint8_t asked_side;
uint16_t asked_seed;
uint8_t answered_cell;

int main(void)
{
    answered_cell = tictactoe_best_move(asked_cells, asked_side, asked_seed, 0);
    return 0;
}
