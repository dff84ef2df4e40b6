// The margin and every best move.
#include "engines/cube/search.h"

CubeSolver *cube_solver_create(void *memory, size_t bytes, CubeShouldStop *should_stop,
                               void *context)
{
    if (!memory || bytes < CUBE_SOLVER_LEAST_BYTES)
        return NULL;
    CubeSolver *solver = memory;
    size_t buckets = (bytes - sizeof *solver) / sizeof solver->table[0];
    solver->should_stop = should_stop;
    solver->context = context;
    solver->bucket_count = buckets < INT32_MAX ? (uint32_t)buckets : INT32_MAX;
    cube_geometry_init(&solver->geometry);
    cube_search_forget(solver);
    return solver;
}

bool cube_solve(CubeSolver *solver, const uint8_t *cells, uint8_t side, CubeSolution *solution)
{
    CubeNode root;
    cube_node_from(&root, cells, side);
    cube_search_begin(solver);
    solution->margin = cube_exact_margin(solver, &root);
    solution->best = 0;
    for (int cell = 0; cell < CUBE_CELLS && !solver->stopped; cell++)
        if (cells[cell] == CUBE_EMPTY && cube_move_reaches(solver, &root, cell, solution->margin))
            solution->best |= CELL_BIT(cell);
    solution->nodes = solver->nodes;
    return !solver->stopped;
}
