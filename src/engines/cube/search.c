// A null-window search: each call proves only that a margin can or cannot be reached. What it
// proves holds for good, so the table never needs clearing for an answer's sake.
//
// Weights are kept a bit at a time across all cells, so that changing them and finding the heaviest
// take a few word operations and no branches.
#include "engines/cube/search.h"

#include "games/cube/theory.h"

enum {
    POLL_INTERVAL = 1 << 14,
    LEAST_EMPTY_IN_TABLE = 9,
    LEAST_EMPTY_FOR_SYMMETRY = 22 // later, twins are too rare to pay for finding them
};

// An entry is a key of 54 bits, whether a margin is within reach, and that margin. It is never 0.
enum { MARGIN_BIAS = 128, MARGIN_MASK = 0xFF, REACHED = 1 << 8, KEY_SHIFT = 10 };

typedef struct {
    CellSet cells; // all that have the weight
    int weight;
} Heaviest;

void cube_node_from(CubeNode *node, const uint8_t *cells, uint8_t side)
{
    uint8_t weights[CUBE_CELLS];
    cube_weigh(cells, weights);
    *node = (CubeNode){.empty_count = cube_count(cells, CUBE_EMPTY),
                       .standing = cube_standing(cells, side)};
    for (int cell = 0; cell < CUBE_CELLS; cell++) {
        if (cells[cell] != CUBE_EMPTY)
            *(cells[cell] == side ? &node->mine : &node->theirs) |= CELL_BIT(cell);
        for (int bit = 0; bit < CUBE_WEIGHT_BITS; bit++)
            node->weight_bits[bit] |= (CellSet)(weights[cell] >> bit & 1) << cell;
    }
}

int cube_node_weight(const CubeNode *node, int cell)
{
    CellSet weight = 0;
    for (int bit = 0; bit < CUBE_WEIGHT_BITS; bit++)
        weight |= (node->weight_bits[bit] >> cell & 1) << bit;
    return (int)weight;
}

// A gap in line with the cell gains 1 if the line's third cell is the mover's, and loses 1 if not.
static inline void play(const CubeGeometry *geometry, const CubeNode *node, int cell, int weight,
                        CubeNode *next)
{
    CellSet losing = cube_thirds(geometry, cell, node->theirs);
    CellSet carry = cube_thirds(geometry, cell, node->mine) | losing;
#pragma GCC unroll 5
    for (int bit = 0; bit < CUBE_WEIGHT_BITS; bit++) {
        CellSet bits = node->weight_bits[bit];
        next->weight_bits[bit] = bits ^ carry;
        carry &= bits ^ losing;
    }
    next->mine = node->theirs;
    next->theirs = node->mine | CELL_BIT(cell);
    next->empty_count = node->empty_count - 1;
    next->standing = -(node->standing + weight);
}

void cube_node_play(const CubeGeometry *geometry, const CubeNode *node, int cell, CubeNode *next)
{
    play(geometry, node, cell, cube_node_weight(node, cell), next);
}

static inline Heaviest heaviest_of(const CubeNode *node, CellSet cells)
{
    int weight = 0;
#pragma GCC unroll 5
    for (int bit = CUBE_WEIGHT_BITS - 1; bit >= 0; bit--) {
        CellSet bits = node->weight_bits[bit];
        int found = (cells & bits) != 0;
        cells &= bits | (CellSet)(found - 1);
        weight = 2 * weight + found;
    }
    return (Heaviest){cells, weight};
}

static CellSet empty_cells(const CubeNode *node)
{
    return ALL_CELLS & ~(node->mine | node->theirs);
}

// What the standing must gain for the margin.
static int goal_of(const CubeNode *node, int margin)
{
    return CUBE_LINE_WORTH * margin - node->standing;
}

// Greedy replies limit what a move can gain beyond its weight, so lighter cells are hopeless.
static int least_useful_weight(const CubeNode *node, int margin)
{
    return goal_of(node, margin) - ((node->empty_count - 1) >> 1);
}

// Whether greedy play is enough. The game ends on a whole line, so the gain rounds up to one.
static bool greed_reaches(const CubeNode *node, Heaviest first, int margin)
{
    CellSet others = empty_cells(node) ^ (first.cells & -first.cells);
    int gain = first.weight - heaviest_of(node, others).weight - (node->empty_count >> 1);
    return gain > goal_of(node, margin - 1);
}

// Whether the mover holds the partner of every enemy mark, or can with this move.
static bool can_pair(const CubeGeometry *geometry, const CubeNode *node)
{
    CellSet lacking = cube_thirds(geometry, CUBE_CENTRE, node->theirs) & ~node->mine;
    return !((lacking & (lacking - 1)) | (lacking & node->theirs));
}

static bool search_moves(CubeSolver *solver, const CubeNode *node, Heaviest group, int margin);
static bool recall_or_search(CubeSolver *solver, const CubeNode *node, Heaviest first, int margin);

static void count_node(CubeSolver *solver)
{
    if (++solver->nodes % POLL_INTERVAL == 0 &&
        (solver->nodes >= solver->node_limit ||
         (solver->should_stop && solver->should_stop(solver->context))))
        solver->stopped = true;
}

// For a cube that is not full. With one cell left, the two bounds always settle it.
static inline bool reaches(CubeSolver *solver, const CubeNode *node, int margin)
{
    count_node(solver);
    Heaviest first = heaviest_of(node, empty_cells(node));
    if (first.weight < least_useful_weight(node, margin))
        return false;
    if (greed_reaches(node, first, margin))
        return true;
    if (node->empty_count < LEAST_EMPTY_IN_TABLE)
        return search_moves(solver, node, first, margin);
    if (margin <= 0 && can_pair(&solver->geometry, node))
        return true;
    return recall_or_search(solver, node, first, margin);
}

// Tries the cells from the heaviest group down.
static bool search_moves(CubeSolver *solver, const CubeNode *node, Heaviest group, int margin)
{
    int least_weight = least_useful_weight(node, margin);
    CellSet untried = empty_cells(node);
    do {
        int cell = __builtin_ctz(group.cells);
        untried ^= CELL_BIT(cell);
        CubeNode next;
        play(&solver->geometry, node, cell, group.weight, &next);
        if (!reaches(solver, &next, 1 - margin))
            return true;
        group = heaviest_of(node, untried);
    } while (group.weight >= least_weight && untried && !solver->stopped);
    return false;
}

static uint64_t key_of(const CubeSolver *solver, const CubeNode *node)
{
    if (node->empty_count >= LEAST_EMPTY_FOR_SYMMETRY)
        return cube_symmetric_key(&solver->geometry, node->mine, node->theirs);
    return (uint64_t)node->mine << CUBE_CELLS | node->theirs;
}

// A bucket's first entry is kept for the position with fewer marks, which cost more to prove.
static void remember(uint64_t *bucket, uint64_t entry, int marks)
{
    if (bucket[0] && __builtin_popcountll(bucket[0] >> KEY_SHIFT) < marks) {
        bucket[1] = entry;
    } else {
        bucket[1] = bucket[0];
        bucket[0] = entry;
    }
}

static bool recall_or_search(CubeSolver *solver, const CubeNode *node, Heaviest first, int margin)
{
    uint64_t key = key_of(solver, node);
    uint64_t hash = key * 0x9E3779B97F4A7C15U >> 32;
    uint64_t *bucket = solver->table[hash * solver->bucket_count >> 32];
    for (int i = 0; i < 2; i++) {
        uint64_t entry = bucket[i];
        int known = (int)(entry & MARGIN_MASK) - MARGIN_BIAS;
        if (entry >> KEY_SHIFT == key && entry &&
            (entry & REACHED ? known >= margin : known <= margin))
            return entry & REACHED;
    }
    bool reached = search_moves(solver, node, first, margin);
    uint16_t verdict = (uint16_t)(margin + MARGIN_BIAS + (reached ? REACHED : 0));
    if (!solver->stopped)
        remember(bucket, key << KEY_SHIFT | verdict, CUBE_CELLS - node->empty_count);
    return reached;
}

void cube_search_begin(CubeSolver *solver)
{
    solver->nodes = 0;
    solver->node_limit = UINT64_MAX;
    solver->stopped = false;
}

void cube_search_forget(CubeSolver *solver)
{
    __builtin_memset(solver->table, 0, solver->bucket_count * sizeof solver->table[0]);
}

// Whether the mover can finish at least `margin` lines ahead.
static bool can_reach(CubeSolver *solver, const CubeNode *node, int margin)
{
    return node->empty_count == 0 ? goal_of(node, margin) <= 0 : reaches(solver, node, margin);
}

bool cube_move_reaches(CubeSolver *solver, const CubeNode *node, int cell, int margin)
{
    CubeNode next;
    cube_node_play(&solver->geometry, node, cell, &next);
    return !can_reach(solver, &next, 1 - margin);
}

int cube_exact_margin(CubeSolver *solver, const CubeNode *node)
{
    int margin = node->standing / CUBE_LINE_WORTH;
    if (can_reach(solver, node, margin)) {
        while (!solver->stopped && can_reach(solver, node, margin + 1))
            margin++;
    } else {
        do
            margin--;
        while (!solver->stopped && !can_reach(solver, node, margin));
    }
    return margin;
}
