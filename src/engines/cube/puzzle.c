// Games are played at random among the heavier cells, which keeps them close, until one comes to
// such a position. Above grade 1, the cell that looks best by its weight is no safe guess.
#include "engines/cube/puzzle.h"

#include "engines/cube/search.h"
#include "games/cube/theory.h"

enum { HEAVIEST_TRIED = 4 };

static uint16_t next_chance(uint64_t *chance)
{
    *chance = *chance * 6364136223846793005U + 1442695040888963407U;
    return (uint16_t)(*chance >> 48);
}

static void play_up_to(int marks, uint64_t *chance, uint8_t *cells, uint8_t *moves)
{
    __builtin_memset(cells, CUBE_EMPTY, CUBE_CELLS);
    for (int i = 0; i < marks; i++) {
        uint8_t weights[CUBE_CELLS], ranking[CUBE_CELLS];
        cube_weigh(cells, weights);
        cube_rank_cells(cells, weights, next_chance(chance), ranking);
        moves[i] = ranking[next_chance(chance) % HEAVIEST_TRIED];
        cells[moves[i]] = i % 2 == 0 ? CUBE_O : CUBE_X;
    }
}

// The one cell that wins, if it is hard enough to see; else CUBE_NO_CELL.
static uint8_t only_win(CubeSolver *solver, const uint8_t *cells, int grade)
{
    CubeNode root;
    uint8_t weights[CUBE_CELLS], ranking[CUBE_CELLS], winner = CUBE_NO_CELL;
    cube_node_from(&root, cells, CUBE_O);
    cube_weigh(cells, weights);
    const int count = cube_rank_cells(cells, weights, 0, ranking);
    for (int rank = 0; rank < count; rank++) {
        const uint8_t cell = ranking[rank];
        const int lead = weights[cell] - weights[ranking[rank == 0]];
        if (!cube_move_reaches(solver, &root, cell, 1))
            continue;
        if (winner != CUBE_NO_CELL || (grade == 2 && lead > 0) || (grade == 3 && lead >= 0))
            return CUBE_NO_CELL;
        winner = cell;
    }
    return winner;
}

void cube_make_puzzle(CubeSolver *solver, int grade, uint16_t seed, CubePuzzle *puzzle)
{
    uint64_t chance = ((uint64_t)seed << 2 | (uint64_t)grade) * 0x9E3779B97F4A7C15U;
    uint8_t cells[CUBE_CELLS];
    cube_search_begin(solver);
    do {
        play_up_to(CUBE_PUZZLE_MARKS(grade), &chance, cells, puzzle->moves);
        puzzle->answer = only_win(solver, cells, grade);
    } while (puzzle->answer == CUBE_NO_CELL);
}
