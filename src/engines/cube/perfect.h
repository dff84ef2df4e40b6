// The cube's level 4 on 64-bit machines, which also gives hints.
#ifndef ENGINES_CUBE_PERFECT_H
#define ENGINES_CUBE_PERFECT_H

#include "engines/cube/solver.h"
#include "games/cube/opponent.h"

enum { CUBE_EXACT_FROM = 6, CUBE_PAIRS_UNTIL = CUBE_EXACT_FROM - 2 }; // filled cells

// A move for either side, on a cube with an empty cell. It never loses a game that it has played
// from the start, and is exactly best once six cells are filled; among equals it sets traps. It
// depends only on its arguments and the size of the solver. If the solver is stopped, the move is
// the best so far.
uint8_t cube_perfect_move(CubeSolver *solver, const uint8_t *cells, uint8_t side, uint16_t seed);

// X's move at any level, 1 to 4.
uint8_t cube_move_at_level(CubeSolver *solver, const uint8_t *cells, uint8_t level, uint16_t seed);

// All four levels, for cube_run(). Give the solver a `should_stop` that calls machine_poll().
void cube_full_opponent(CubeOpponent *opponent, CubeSolver *solver);

#endif
