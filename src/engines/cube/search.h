// The solver's insides: positions as bit sets, and the one question that the search answers. It
// rests on the weights and the pairing of games/cube/theory.h.
#ifndef ENGINES_CUBE_SEARCH_H
#define ENGINES_CUBE_SEARCH_H

#include "engines/cube/solver.h"

enum {
    CUBE_SYMMETRIES = 48,
    CUBE_WEIGHT_BITS = 5,
    CUBE_CHUNK_CELLS = 7,
    CUBE_CHUNKS = 4,
    CUBE_CHUNK_SETS = 1 << CUBE_CHUNK_CELLS
};

typedef uint32_t CellSet;

#define CELL_BIT(cell) ((CellSet)1 << (cell))
#define ALL_CELLS      (CELL_BIT(CUBE_CELLS) - 1)

// A position, as the side to move sees it.
typedef struct {
    CellSet mine;
    CellSet theirs;
    int empty_count;
    int standing;
    CellSet weight_bits[CUBE_WEIGHT_BITS]; // set n holds the cells whose weight has bit n
} CubeNode;

typedef struct {
    CellSet thirds[CUBE_CELLS][CUBE_CHUNKS][CUBE_CHUNK_SETS]; // see cube_thirds()
    uint8_t image[CUBE_SYMMETRIES][CUBE_CELLS];               // where each symmetry takes a cell
} CubeGeometry;

typedef uint64_t CubeBucket[2];

struct CubeSolver {
    CubeShouldStop *should_stop;
    void *context;
    uint64_t nodes;
    uint64_t node_limit;
    bool stopped; // by either of the above: answers then mean nothing, and are not kept
    CubeGeometry geometry;
    uint32_t bucket_count;
    CubeBucket table[];
};

void cube_geometry_init(CubeGeometry *geometry);

// The cells that make a line with `cell` and one of `others`.
static inline CellSet cube_thirds(const CubeGeometry *geometry, int cell, CellSet others)
{
    const CellSet(*chunks)[CUBE_CHUNK_SETS] = geometry->thirds[cell];
    return chunks[0][others % CUBE_CHUNK_SETS] |
           chunks[1][(others >> CUBE_CHUNK_CELLS) % CUBE_CHUNK_SETS] |
           chunks[2][(others >> 2 * CUBE_CHUNK_CELLS) % CUBE_CHUNK_SETS] |
           chunks[3][others >> 3 * CUBE_CHUNK_CELLS];
}

// One key for all the positions that a turn or a reflection of the cube makes of this one.
uint64_t cube_symmetric_key(const CubeGeometry *geometry, CellSet mine, CellSet theirs);

void cube_node_from(CubeNode *node, const uint8_t *cells, uint8_t side);
void cube_node_play(const CubeGeometry *geometry, const CubeNode *node, int cell, CubeNode *next);

int cube_node_weight(const CubeNode *node, int cell);

// Starts the count of nodes afresh, with no limit.
void cube_search_begin(CubeSolver *solver);

void cube_search_forget(CubeSolver *solver);

// Whether the mover can finish at least `margin` lines ahead, beginning with the cell.
bool cube_move_reaches(CubeSolver *solver, const CubeNode *node, int cell, int margin);

int cube_exact_margin(CubeSolver *solver, const CubeNode *node);

#endif
