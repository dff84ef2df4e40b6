// The margin and every best move.
#include "engines/cube/search.h"

#include "games/cube/theory.h"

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

CubeSolver *cube_solver_resume(void *memory, size_t bytes, CubeShouldStop *should_stop,
                               void *context)
{
    CubeSolver *solver = memory;
    if (solver->bucket_count == 0)
        return cube_solver_create(memory, bytes, should_stop, context);
    solver->should_stop = should_stop;
    solver->context = context;
    return solver;
}

bool cube_find_best(CubeSolver *solver, const uint8_t *cells, uint8_t side, uint8_t *cell,
                    int *margin)
{
    CubeNode root;
    uint8_t weights[CUBE_CELLS], ranking[CUBE_CELLS];
    cube_node_from(&root, cells, side);
    cube_weigh(cells, weights);
    const int last = cube_rank_cells(cells, weights, 0, ranking) - 1;
    int rank = 0;
    cube_search_begin(solver);
    *margin = cube_exact_margin(solver, &root);
    while (rank < last && !solver->stopped &&
           !cube_move_reaches(solver, &root, ranking[rank], *margin))
        rank++;
    *cell = ranking[rank];
    return !solver->stopped;
}

bool cube_value_move(CubeSolver *solver, const uint8_t *cells, uint8_t side, uint8_t cell,
                     int *margin)
{
    CubeNode root, next;
    cube_node_from(&root, cells, side);
    cube_node_play(&solver->geometry, &root, cell, &next);
    cube_search_begin(solver);
    *margin = -cube_exact_margin(solver, &next);
    return !solver->stopped;
}
