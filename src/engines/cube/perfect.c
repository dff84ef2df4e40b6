// Level 4. Its effort is counted in nodes and never in time, and each move starts from an empty
// table, so every host plays the same game.
#include "engines/cube/perfect.h"

#include "engines/cube/search.h"
#include "games/cube/theory.h"

enum {
    OPENING_NODES = 12000000, // for an attempt to be exact before CUBE_EXACT_FROM
    TRAP_NODES = 3000000,
    CERTAIN = 1 << 16
};

typedef struct {
    CubeNode root;
    uint8_t ranking[CUBE_CELLS];
    int count;
    int margin;
} RankedRoot;

// The odds, out of CERTAIN, that the reply to the move gives a line away. They suppose an opponent
// who is drawn twice as much to a cell for each unit of its weight.
static uint64_t odds_of_a_slip(CubeSolver *solver, const RankedRoot *choice, int cell)
{
    CubeNode next;
    cube_node_play(&solver->geometry, &choice->root, cell, &next);
    uint64_t slips = 0;
    uint64_t all = 1; // never 0, even with no reply left
    for (int i = 0; i < choice->count && !solver->stopped; i++) {
        int reply = choice->ranking[i];
        if (reply == cell)
            continue;
        uint64_t appeal = (uint64_t)1 << cube_node_weight(&next, reply);
        all += appeal;
        if (!cube_move_reaches(solver, &next, reply, -choice->margin))
            slips += appeal;
    }
    return slips * CERTAIN / all;
}

// The likeliest trap among the best moves, from the first of them on.
static uint8_t set_trap(CubeSolver *solver, const RankedRoot *choice, int first_best)
{
    uint8_t trap = choice->ranking[first_best];
    uint64_t best_odds = 0;
    solver->node_limit = solver->nodes + TRAP_NODES;
    for (int i = first_best; i < choice->count && !solver->stopped; i++) {
        uint8_t cell = choice->ranking[i];
        if (!cube_move_reaches(solver, &choice->root, cell, choice->margin))
            continue;
        uint64_t odds = odds_of_a_slip(solver, choice, cell);
        if (!solver->stopped && odds > best_odds) {
            best_odds = odds;
            trap = cell;
        }
    }
    return trap;
}

uint8_t cube_perfect_move(CubeSolver *solver, const uint8_t *cells, uint8_t side, uint16_t seed)
{
    RankedRoot choice;
    cube_node_from(&choice.root, cells, side);
    uint8_t weights[CUBE_CELLS];
    cube_weigh(cells, weights);
    choice.count = cube_rank_cells(cells, weights, seed, choice.ranking);
    int filled = CUBE_CELLS - choice.count;

    // Pairing may be given up only if the next move is sure to be exact.
    uint8_t pairing = cube_pairing_move(cells, side);
    uint8_t fallback = pairing < CUBE_CELLS ? pairing : choice.ranking[0];
    if (pairing != CUBE_NO_CELL && filled < CUBE_PAIRS_UNTIL)
        return fallback;

    cube_search_forget(solver);
    cube_search_begin(solver);
    if (filled < CUBE_EXACT_FROM)
        solver->node_limit = OPENING_NODES;
    choice.margin = cube_exact_margin(solver, &choice.root);
    for (int i = 0; i < choice.count && !solver->stopped; i++)
        if (cube_move_reaches(solver, &choice.root, choice.ranking[i], choice.margin) &&
            !solver->stopped)
            return set_trap(solver, &choice, i);
    return fallback;
}

static void choose_at_level(CubeSolver *solver, const uint8_t *cells, uint8_t level, uint16_t seed,
                            CubeChoice *choice)
{
    if (level == CUBE_PERFECT_LEVEL)
        *choice = (CubeChoice){.cell = cube_perfect_move(solver, cells, CUBE_X, seed), .stages = 1};
    else
        cube_choose_original(cells, level, seed, choice);
}

uint8_t cube_move_at_level(CubeSolver *solver, const uint8_t *cells, uint8_t level, uint16_t seed)
{
    CubeChoice choice;
    choose_at_level(solver, cells, level, seed, &choice);
    return choice.cell;
}

static void choose(void *solver, const Cube *game, CubeChoice *choice)
{
    choose_at_level(solver, game->cells, game->options.level, game->seed, choice);
}

void cube_full_opponent(CubeOpponent *opponent, CubeSolver *solver)
{
    *opponent = (CubeOpponent){CUBE_PERFECT_LEVEL, choose, solver};
}
