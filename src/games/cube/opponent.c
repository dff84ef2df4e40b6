// The original's three levels: a run of stages, of which the first to find a cell decides. The line
// numbers are those of the author's program notes.
#include "games/cube/opponent.h"

#include "machine/random.h"

static const uint8_t least_level[] = {
    [CUBE_TAKE_CENTRE] = 1, [CUBE_BLOCK] = 3,          [CUBE_COMPLETE] = 3,
    [CUBE_BUILD] = 2,       [CUBE_TAKE_FAVOURITE] = 2,
};

static uint8_t first_empty(const uint8_t *cells, const uint8_t *list, uint8_t length)
{
    for (; length > 0; length--, list++)
        if (cells[*list] == CUBE_EMPTY)
            return *list;
    return CUBE_NO_CELL;
}

// The first gap of the first line with the sum (7500).
static uint8_t scan(const uint8_t *cells, uint8_t sum, const uint8_t *order, uint8_t *found)
{
    for (uint8_t place = 0; place < CUBE_LINES; place++) {
        uint8_t line = order ? order[place] : place;
        if (cube_line_sum(cells, line) == sum) {
            *found = line;
            return first_empty(cells, cube_lines[line], 3);
        }
    }
    return CUBE_NO_CELL;
}

static uint8_t try_stage(const uint8_t *cells, uint8_t stage, const uint8_t *order, uint8_t *line)
{
    switch (stage) {
    case CUBE_TAKE_CENTRE: // 1010
        return cells[CUBE_CENTRE] == CUBE_EMPTY ? CUBE_CENTRE : CUBE_NO_CELL;
    case CUBE_BLOCK: // 1110
        return scan(cells, 2 * CUBE_O, order, line);
    case CUBE_COMPLETE: // 1140
        return scan(cells, 2 * CUBE_X, order, line);
    case CUBE_BUILD: // 1180
        return scan(cells, CUBE_X, order, line);
    default: // 2015
        return first_empty(cells, cube_favourites, CUBE_FAVOURITES);
    }
}

// 7000
static uint8_t random_cell(const uint8_t *cells, uint16_t seed)
{
    uint8_t empty = cube_count(cells, CUBE_EMPTY);
    uint8_t to_skip = random_below(seed, (uint8_t)(CUBE_CELLS - empty), empty);
    uint8_t cell = 0;
    while (cells[cell] != CUBE_EMPTY || to_skip-- > 0)
        cell++;
    return cell;
}

void cube_choose_in_order(const uint8_t *cells, uint8_t level, uint16_t seed, const uint8_t *order,
                          CubeChoice *choice)
{
    choice->stages = 0;
    choice->misses = 0;
    choice->line = CUBE_LINES;
    for (choice->stage = 0; choice->stage != CUBE_TAKE_ANY; choice->stage++) {
        if (level < least_level[choice->stage])
            continue;
        choice->stages++;
        choice->cell = try_stage(cells, choice->stage, order, &choice->line);
        if (choice->cell != CUBE_NO_CELL)
            return;
        choice->misses++;
    }
    choice->cell = random_cell(cells, seed);
}

void cube_choose_original(const uint8_t *cells, uint8_t level, uint16_t seed, CubeChoice *choice)
{
    cube_choose_in_order(cells, level, seed, 0, choice);
}

static void choose(void *context, const Cube *game, CubeChoice *choice)
{
    (void)context;
    cube_choose_original(game->cells, game->options.level, game->seed, choice);
}

const CubeOpponent cube_original_opponent = {CUBE_ORIGINAL_LEVELS, choose, 0};
