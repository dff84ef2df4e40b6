// The solver's insides: positions as bit sets, and the one question that the search answers. It
// rests on the weights and the pairing of games/cube/theory.h.
#ifndef ENGINES_CUBE_SEARCH_H
#define ENGINES_CUBE_SEARCH_H

#include "engines/cube/solver.h"

enum { CUBE_SYMMETRIES = 48, CUBE_LAYER_SETS = 512, CUBE_WEIGHT_ROOM = 32 };

typedef uint32_t CellSet;

#define CELL_BIT(cell) ((CellSet)1 << (cell))
#define ALL_CELLS      (CELL_BIT(CUBE_CELLS) - 1)

// A position, as the side to move sees it.
typedef struct {
    CellSet mine;
    CellSet theirs;
    int empty_count;
    int standing;
    uint8_t weights[CUBE_WEIGHT_ROOM];
} CubeNode;

typedef struct {
    CellSet in_line[CUBE_CELLS];                // the cells that share a line with each
    uint8_t third[CUBE_CELLS][CUBE_CELLS];      // the rest of the line through two such cells
    uint8_t image[CUBE_SYMMETRIES][CUBE_CELLS]; // where each symmetry takes a cell
    uint16_t layer_reversed[CUBE_LAYER_SETS];
} CubeGeometry;

struct CubeSolver {
    CubeShouldStop *should_stop;
    void *context;
    uint64_t nodes;
    uint64_t node_limit;
    bool stopped; // by either of the above: answers then mean nothing, and are not kept
    CubeGeometry geometry;
    int table_bits;
    uint64_t table[];
};

void cube_geometry_init(CubeGeometry *geometry);

// The partners of the cells.
CellSet cube_partners(const CubeGeometry *geometry, CellSet cells);

// One key for all the positions that a turn or a reflection of the cube makes of this one.
uint64_t cube_symmetric_key(const CubeGeometry *geometry, CellSet mine, CellSet theirs);

void cube_node_from(CubeNode *node, const uint8_t *cells, uint8_t side);
void cube_node_play(const CubeGeometry *geometry, const CubeNode *node, int cell, CubeNode *next);

// Starts the count of nodes afresh, with no limit.
void cube_search_begin(CubeSolver *solver);

void cube_search_forget(CubeSolver *solver);

// Whether the mover can finish at least `margin` lines ahead.
bool cube_can_reach(CubeSolver *solver, const CubeNode *node, int margin);

// The same, beginning with the cell.
bool cube_move_reaches(CubeSolver *solver, const CubeNode *node, int cell, int margin);

int cube_exact_margin(CubeSolver *solver, const CubeNode *node);

#endif
