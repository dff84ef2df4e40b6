// A null-window search: each call proves only that a margin can or cannot be reached. What it
// proves holds for good, so the table never needs clearing for an answer's sake.
#include "engines/cube/search.h"

#include "games/cube/theory.h"

enum {
    POLL_INTERVAL = 1 << 14,
    LEAST_EMPTY_IN_TABLE = 8,
    LEAST_EMPTY_FOR_SYMMETRY = 22, // later, twins are too rare to pay for finding them
    CELL_BITS = 5
};

// An entry is a key of 54 bits, a margin, and whether that is within reach.
enum { MARGIN_BIAS = 128, REACHED = 1 << 8, FILLED = 1 << 9, KEY_SHIFT = 10 };

static int line_worth(uint8_t sum, uint8_t side)
{
    if (sum == 3 * side)
        return CUBE_LINE_WORTH;
    return sum == side || sum == 2 * side ? sum / side : 0;
}

void cube_node_from(CubeNode *node, const uint8_t *cells, uint8_t side)
{
    *node = (CubeNode){.empty_count = cube_count(cells, CUBE_EMPTY)};
    cube_weigh(cells, node->weights);
    for (int cell = 0; cell < CUBE_CELLS; cell++)
        if (cells[cell] != CUBE_EMPTY)
            *(cells[cell] == side ? &node->mine : &node->theirs) |= CELL_BIT(cell);
    for (uint8_t line = 0; line < CUBE_LINES; line++) {
        uint8_t sum = cube_line_sum(cells, line);
        node->standing += line_worth(sum, side) - line_worth(sum, CUBE_OTHER(side));
    }
}

void cube_node_play(const CubeGeometry *geometry, const CubeNode *node, int cell, CubeNode *next)
{
    const uint8_t *third = geometry->third[cell];
    __builtin_memcpy(next->weights, node->weights, sizeof next->weights);
    for (CellSet set = node->mine & geometry->in_line[cell]; set; set &= set - 1)
        next->weights[third[__builtin_ctz(set)]]++;
    for (CellSet set = node->theirs & geometry->in_line[cell]; set; set &= set - 1)
        next->weights[third[__builtin_ctz(set)]]--;
    next->mine = node->theirs;
    next->theirs = node->mine | CELL_BIT(cell);
    next->empty_count = node->empty_count - 1;
    next->standing = -(node->standing + node->weights[cell]);
}

void cube_search_begin(CubeSolver *solver)
{
    solver->nodes = 0;
    solver->node_limit = UINT64_MAX;
    solver->stopped = false;
}

void cube_search_forget(CubeSolver *solver)
{
    __builtin_memset(solver->table, 0, sizeof solver->table[0] << solver->table_bits);
}

static void count_node(CubeSolver *solver)
{
    if (++solver->nodes % POLL_INTERVAL == 0 &&
        (solver->nodes >= solver->node_limit ||
         (solver->should_stop && solver->should_stop(solver->context))))
        solver->stopped = true;
}

static uint64_t key_of(const CubeSolver *solver, const CubeNode *node)
{
    if (node->empty_count >= LEAST_EMPTY_FOR_SYMMETRY)
        return cube_symmetric_key(&solver->geometry, node->mine, node->theirs);
    return (uint64_t)node->mine << CUBE_CELLS | node->theirs;
}

// Whether the mover holds the partner of every enemy mark, or can with this move.
static bool can_pair(const CubeGeometry *geometry, const CubeNode *node)
{
    CellSet lacking = cube_partners(geometry, node->theirs) & ~(node->mine | CELL_BIT(CUBE_CENTRE));
    return !(lacking & (lacking - 1)) && !(lacking & node->theirs);
}

// Tries the cells of at least the weight, heaviest first.
static bool any_move_reaches(CubeSolver *solver, const CubeNode *node, int margin, int least_weight)
{
    int moves[CUBE_CELLS];
    int count = 0;
    for (CellSet set = ALL_CELLS & ~(node->mine | node->theirs); set; set &= set - 1) {
        int cell = __builtin_ctz(set);
        moves[count] = node->weights[cell] << CELL_BITS | cell;
        count += node->weights[cell] >= least_weight;
    }
    while (count > 0 && !solver->stopped) {
        int best = moves[--count];
        for (int i = 0; i < count; i++) {
            int move = moves[i];
            moves[i] = move < best ? move : best;
            best = move < best ? best : move;
        }
        if (cube_move_reaches(solver, node, best % (1 << CELL_BITS), margin))
            return true;
    }
    return false;
}

bool cube_move_reaches(CubeSolver *solver, const CubeNode *node, int cell, int margin)
{
    CubeNode next;
    cube_node_play(&solver->geometry, node, cell, &next);
    return !cube_can_reach(solver, &next, 1 - margin);
}

bool cube_can_reach(CubeSolver *solver, const CubeNode *node, int margin)
{
    count_node(solver);

    // The last standing is a whole number of lines, so it is enough to pass the margin below.
    int shortfall = CUBE_LINE_WORTH * (margin - 1) + 1 - node->standing;
    if (shortfall <= -(node->empty_count / 2))
        return true;
    if (node->empty_count == 0)
        return false;
    int least_weight = CUBE_LINE_WORTH * margin - node->standing - (node->empty_count - 1) / 2;
    if (node->empty_count < LEAST_EMPTY_IN_TABLE)
        return any_move_reaches(solver, node, margin, least_weight);
    if (margin <= 0 && can_pair(&solver->geometry, node))
        return true;

    uint64_t key = key_of(solver, node);
    uint64_t *entry = &solver->table[key * 0x9E3779B97F4A7C15U >> (64 - solver->table_bits)];
    if (*entry >> KEY_SHIFT == key && (*entry & FILLED)) {
        int known = (int)(*entry & 0xFF) - MARGIN_BIAS;
        if (*entry & REACHED ? known >= margin : known <= margin)
            return *entry & REACHED;
    }
    bool reached = any_move_reaches(solver, node, margin, least_weight);
    if (!solver->stopped)
        *entry =
            key << KEY_SHIFT | FILLED | (reached ? REACHED : 0U) | (uint64_t)(margin + MARGIN_BIAS);
    return reached;
}

int cube_exact_margin(CubeSolver *solver, const CubeNode *node)
{
    int margin = node->standing / CUBE_LINE_WORTH;
    if (cube_can_reach(solver, node, margin)) {
        while (!solver->stopped && cube_can_reach(solver, node, margin + 1))
            margin++;
    } else {
        do
            margin--;
        while (!solver->stopped && !cube_can_reach(solver, node, margin));
    }
    return margin;
}
