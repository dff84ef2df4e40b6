// Two facts about the cube that both of its perfect opponents rest on.
//
// Weights. Let a line with marks of only one side be worth 1, 2 or 4 to it, for one, two or three
// marks, and let a side's standing be its total less the other's. On a full cube that is four times
// the margin. A move raises the mover's standing by its cell's weight, which is the same for both
// sides, and changes no other cell's weight by more than 1. So with n cells empty, a side that
// always takes the heaviest loses at most n/2 of its standing.
//
// Pairing. Each cell has a partner across the centre. A side that holds the partner of every enemy
// mark, and goes on answering so, mirrors every enemy line with one of its own and cannot lose.
#ifndef GAMES_CUBE_THEORY_H
#define GAMES_CUBE_THEORY_H

#include "games/cube/rules.h"

#define CUBE_LINE_WORTH    4
#define CUBE_PARTNER(cell) ((uint8_t)(CUBE_CELLS - 1 - (cell)))
#define CUBE_ANY_CELL      0xFE

int16_t cube_standing(const uint8_t *cells, uint8_t side);

// Fills in a weight for every cell; only those of empty cells mean anything.
void cube_weigh(const uint8_t *cells, uint8_t *weights);

// The move after which the side holds the partner of every enemy mark. CUBE_ANY_CELL if it already
// does, and CUBE_NO_CELL if one move is not enough.
uint8_t cube_pairing_move(const uint8_t *cells, uint8_t side);

// Lists the empty cells, heaviest first and equals as chance has it. Returns how many there are.
uint8_t cube_rank_cells(const uint8_t *cells, const uint8_t *weights, uint16_t seed,
                        uint8_t *ranking);

#endif
