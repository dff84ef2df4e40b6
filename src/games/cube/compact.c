// Level 4 for a Z80. Pairing keeps it from losing until nine cells are left, and from there a
// search over the weights of theory.h plays exactly.
#include "games/cube/opponent.h"

#include "games/cube/theory.h"

#define ENDING_CELLS 9
#define NO_SLOT      ENDING_CELLS
#define OFF_THE_CUBE CUBE_CELLS

// The cells that are empty as the search begins each have a slot.
typedef struct {
    uint8_t cells[CUBE_CELLS + 1];              // OFF_THE_CUBE is always empty
    uint8_t cell_in[ENDING_CELLS];              // by slot
    uint8_t thirds[ENDING_CELLS][ENDING_CELLS]; // the cell in line with two slots, or OFF_THE_CUBE
} Endgame;

typedef struct {
    uint8_t slot;
    int8_t weight;
} Gap;

// The moves that the side has, heaviest first.
typedef struct {
    uint8_t side;
    uint8_t count;
    Gap gaps[ENDING_CELLS];
} Turn;

// A mark changes only the weights of cells in line with it and with one other mark.
static void make_next_turn(const Endgame *ending, const Turn *turn, const Gap *taken, Turn *next)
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

// The slot of a move by which the mover's standing gains at least `goal` by the end, or NO_SLOT.
// The goal is a standing of whole lines.
static uint8_t find_gain(Endgame *ending, const Turn *turn, int8_t goal)
{
    const Gap *gap = turn->gaps;
    uint8_t count = turn->count;
    if (count == 1)
        return gap->weight >= goal ? gap->slot : NO_SLOT;

    // Greedy play gains at least this, and the gain rounds up to a whole line.
    if ((int8_t)(gap[0].weight - gap[1].weight - (count >> 1)) > goal - CUBE_LINE_WORTH)
        return gap->slot;

    // Greedy replies limit what a move can gain beyond its weight, so lighter cells are hopeless.
    int8_t least_weight = (int8_t)(goal - ((count - 1) >> 1));
    for (; count > 0 && gap->weight >= least_weight; count--, gap++) {
        Turn next;
        uint8_t *cell = &ending->cells[ending->cell_in[gap->slot]];
        make_next_turn(ending, turn, gap, &next);
        *cell = turn->side;
        uint8_t answer = find_gain(ending, &next, (int8_t)(gap->weight - goal + CUBE_LINE_WORTH));
        *cell = CUBE_EMPTY;
        if (answer == NO_SLOT)
            return gap->slot;
    }
    return NO_SLOT;
}

static uint8_t slot_of(const uint8_t *ranking, uint8_t count, uint8_t cell)
{
    for (uint8_t slot = 0; slot < count; slot++)
        if (ranking[slot] == cell)
            return slot;
    return NO_SLOT;
}

static void find_thirds(Endgame *ending, uint8_t count)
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
    return ranking[ranking[0] == CUBE_CENTRE && count > 1];
}

// The best move, if it gains more than `cell`, which is sure to gain `gain`.
static uint8_t improve(const uint8_t *cells, const Turn *turn, const uint8_t *ranking, uint8_t cell,
                       int8_t gain)
{
    Endgame ending;
    __builtin_memcpy(ending.cells, cells, CUBE_CELLS);
    __builtin_memcpy(ending.cell_in, ranking, turn->count);
    ending.cells[OFF_THE_CUBE] = CUBE_EMPTY;
    find_thirds(&ending, turn->count);
    for (;;) {
        gain = (int8_t)(gain + CUBE_LINE_WORTH);
        uint8_t slot = find_gain(&ending, turn, gain);
        if (slot == NO_SLOT)
            return cell;
        cell = ranking[slot];
    }
}

uint8_t cube_choose_compact(const uint8_t *cells, uint8_t side, uint16_t seed)
{
    uint8_t weights[CUBE_CELLS];
    uint8_t ranking[CUBE_CELLS];
    cube_weigh(cells, weights);
    uint8_t count = cube_rank_cells(cells, weights, seed, ranking);
    uint8_t safe = cube_pairing_move(cells, side);
    if (safe == CUBE_ANY_CELL)
        safe = free_move(cells, side, ranking, count);
    if (count > ENDING_CELLS)
        return safe == CUBE_NO_CELL ? ranking[0] : safe;
    if (safe != CUBE_NO_CELL && cube_pairing_move(cells, CUBE_OTHER(side)) == CUBE_ANY_CELL)
        return safe; // both sides can pair, so a draw is the best there is

    Turn turn = {0};
    turn.side = side;
    turn.count = count;
    for (uint8_t slot = 0; slot < count; slot++) {
        turn.gaps[slot].slot = slot;
        turn.gaps[slot].weight = (int8_t)weights[ranking[slot]];
    }
    int16_t standing = cube_standing(cells, side);
    if (safe != CUBE_NO_CELL)
        return improve(cells, &turn, ranking, safe, (int8_t)-standing);

    // Over nine cells, greedy play loses at most a line; and the gain rounds up to a whole one.
    return improve(cells, &turn, ranking, ranking[0],
                   (int8_t)((-standing & (CUBE_LINE_WORTH - 1)) - CUBE_LINE_WORTH));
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
