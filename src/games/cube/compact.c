// Level 4 for a Z80. Pairing keeps it from losing until nine cells are left, and from there an
// alpha-beta search over the weights of theory.h plays exactly.
#include "games/cube/opponent.h"

#include "games/cube/theory.h"

#define ENDING_CELLS    9
#define NO_SLOT         ENDING_CELLS
#define OFF_THE_CUBE    CUBE_CELLS
#define BEYOND_ANY_GAIN 60 // and small enough that no window leaves a byte

// The cells that are empty as the search begins each have a slot.
typedef struct {
    uint8_t cells[CUBE_CELLS + 1];              // OFF_THE_CUBE is always empty
    uint8_t cell_in[ENDING_CELLS];              // by slot
    uint8_t thirds[ENDING_CELLS][ENDING_CELLS]; // the cell in line with two slots, or OFF_THE_CUBE
} Ending;

typedef struct {
    uint8_t slot;
    int8_t weight;
} Gap;

// The moves that the side has, heaviest first.
typedef struct {
    uint8_t side;
    uint8_t count;
    uint8_t best; // the slot that the search chose
    Gap gaps[ENDING_CELLS];
} Turn;

// A mark changes only the weights of cells in line with it and with one other mark.
static void make_next_turn(const Ending *ending, const Turn *turn, const Gap *taken, Turn *next)
{
    const uint8_t *thirds = ending->thirds[taken->slot];
    const Gap *gap = turn->gaps;
    Gap *end = next->gaps;
    for (uint8_t left = turn->count; left > 0; left--, gap++) {
        if (gap == taken)
            continue;
        uint8_t mark = ending->cells[thirds[gap->slot]];
        int8_t weight = gap->weight;
        if (mark == turn->side)
            weight++;
        else if (mark != CUBE_EMPTY)
            weight--;
        Gap *place = end++;
        for (; place != next->gaps && (place - 1)->weight < weight; place--)
            *place = *(place - 1);
        place->slot = gap->slot;
        place->weight = weight;
    }
    next->side = CUBE_OTHER(turn->side);
    next->count = (uint8_t)(turn->count - 1);
}

// What the mover's standing will gain from here on, held between alpha and beta.
static int8_t search(Ending *ending, Turn *turn, int8_t alpha, int8_t beta)
{
    const Gap *gap = turn->gaps;
    if (turn->count == 1)
        return gap->weight;
    if (-(int8_t)(turn->count >> 1) >= beta)
        return beta;

    // The reply can be greedy too, which limits what a move may gain beyond its own weight.
    int8_t slack = (int8_t)((turn->count - 1) >> 1);
    for (uint8_t left = turn->count; left > 0 && alpha < beta; left--, gap++) {
        int8_t weight = gap->weight;
        if (weight + slack <= alpha)
            break;
        Turn next;
        uint8_t *cell = &ending->cells[ending->cell_in[gap->slot]];
        make_next_turn(ending, turn, gap, &next);
        *cell = turn->side;
        int8_t gain = (int8_t)(weight - search(ending, &next, (int8_t)(weight - beta),
                                               (int8_t)(weight - alpha)));
        *cell = CUBE_EMPTY;
        if (gain > alpha) {
            alpha = gain;
            turn->best = gap->slot;
        }
    }
    return alpha;
}

static uint8_t slot_of(const uint8_t *ranking, uint8_t count, uint8_t cell)
{
    for (uint8_t slot = 0; slot < count; slot++)
        if (ranking[slot] == cell)
            return slot;
    return NO_SLOT;
}

static void find_thirds(Ending *ending, uint8_t count)
{
    __builtin_memset(ending->thirds, OFF_THE_CUBE, sizeof ending->thirds);
    for (uint8_t line = 0; line < CUBE_LINES; line++) {
        const uint8_t *cell = cube_lines[line];
        for (uint8_t i = 0; i < 3; i++) {
            uint8_t one = slot_of(ending->cell_in, count, cell[(i + 1) % 3]);
            uint8_t other = slot_of(ending->cell_in, count, cell[(i + 2) % 3]);
            if (one != NO_SLOT && other != NO_SLOT) {
                ending->thirds[one][other] = cell[i];
                ending->thirds[other][one] = cell[i];
            }
        }
    }
}

// With nothing to answer, it plays to hold both cells of a pair, whose lines the enemy cannot
// mirror. Taking the centre would only draw; left as bait, it buys the move that this needs.
static uint8_t free_move(const uint8_t *cells, uint8_t side, const uint8_t *ranking, uint8_t count)
{
    for (uint8_t place = 0; place < count; place++)
        if (cells[CUBE_PARTNER(ranking[place])] == side)
            return ranking[place];
    return ranking[ranking[0] == CUBE_CENTRE];
}

uint8_t cube_choose_compact(const uint8_t *cells, uint8_t side, uint16_t seed)
{
    uint8_t weights[CUBE_CELLS];
    uint8_t ranking[CUBE_CELLS];
    cube_weigh(cells, weights);
    uint8_t count = cube_rank_cells(cells, weights, seed, ranking);
    if (count > ENDING_CELLS) {
        uint8_t partner = cube_pairing_move(cells, side);
        if (partner == CUBE_ANY_CELL)
            return free_move(cells, side, ranking, count);
        return partner == CUBE_NO_CELL ? ranking[0] : partner;
    }

    Ending ending;
    Turn turn;
    __builtin_memcpy(ending.cells, cells, CUBE_CELLS);
    ending.cells[OFF_THE_CUBE] = CUBE_EMPTY;
    for (uint8_t slot = 0; slot < count; slot++) {
        ending.cell_in[slot] = ranking[slot];
        turn.gaps[slot].slot = slot;
        turn.gaps[slot].weight = (int8_t)weights[ranking[slot]];
    }
    find_thirds(&ending, count);
    turn.side = side;
    turn.count = count;
    turn.best = 0;
    search(&ending, &turn, -BEYOND_ANY_GAIN, BEYOND_ANY_GAIN);
    return ranking[turn.best];
}

static void choose(void *context, const Cube *game, CubeChoice *choice)
{
    if (game->options.level != CUBE_PERFECT_LEVEL) {
        cube_original_opponent.choose(context, game, choice);
        return;
    }
    choice->cell = cube_choose_compact(game->cells, CUBE_X, game->seed);
    choice->stages = 1;
    choice->misses = 0;
}

const CubeOpponent cube_compact_opponent = {CUBE_PERFECT_LEVEL, choose, 0};
