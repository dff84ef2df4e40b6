// Puzzles: O is to move, and one move alone keeps the win. A grade and a seed always give the same.
#ifndef ENGINES_CUBE_PUZZLE_H
#define ENGINES_CUBE_PUZZLE_H

#include "engines/cube/solver.h"

enum { CUBE_PUZZLE_GRADES = 3 };

// From 20 marks at grade 1 to 12 at grade 3.
#define CUBE_PUZZLE_MARKS(grade) (24 - 4 * (grade))

typedef struct {
    uint8_t moves[CUBE_CELLS]; // that lead to it, O's first
    uint8_t answer;
} CubePuzzle;

// The solver must have no `should_stop`.
void cube_make_puzzle(CubeSolver *solver, int grade, uint16_t seed, CubePuzzle *puzzle);

#endif
