// The cube, solved exactly. Boards and sides are those of games/cube/rules.h. An answer depends on
// the position alone, never on earlier searches or the size of the table.
#ifndef ENGINES_CUBE_SOLVER_H
#define ENGINES_CUBE_SOLVER_H

#include <stddef.h>

#include "games/cube/rules.h"

// The memory that suits a solver. It takes any amount from the least on, and is slower in less.
enum { CUBE_SOLVER_BYTES = 4 << 20, CUBE_SOLVER_LEAST_BYTES = 128 << 10 };

typedef struct CubeSolver CubeSolver;

// Asked every few milliseconds of a search.
typedef bool CubeShouldStop(void *context);

typedef struct {
    int margin;     // the mover's final lines less the other side's, with perfect play
    uint32_t best;  // bit n is set if cell n keeps that margin; 0 on a full cube
    uint64_t nodes; // that it took
} CubeSolution;

// Lays a solver out in `memory`, which is aligned for uint64_t, may hold anything, and stays the
// caller's. NULL if it is too small. `should_stop` may be NULL.
CubeSolver *cube_solver_create(void *memory, size_t bytes, CubeShouldStop *should_stop,
                               void *context);

// The same for memory that is all zero, or has been a solver of that size, whose table is then
// kept.
CubeSolver *cube_solver_resume(void *memory, size_t bytes, CubeShouldStop *should_stop,
                               void *context);

// False if it was stopped.
bool cube_solve(CubeSolver *solver, const uint8_t *cells, uint8_t side, CubeSolution *solution);

// These are quicker than finding every best move. They take a cube with an empty cell, and are
// false if they were stopped.
bool cube_find_best(CubeSolver *solver, const uint8_t *cells, uint8_t side, uint8_t *cell,
                    int *margin);
bool cube_value_move(CubeSolver *solver, const uint8_t *cells, uint8_t side, uint8_t cell,
                     int *margin);

#endif
