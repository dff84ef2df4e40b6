// Weights and pairing: see the header for why they work.
#include "games/cube/theory.h"

#include "machine/random.h"

static int8_t line_worth(uint8_t sum, uint8_t side)
{
    if (sum == side)
        return 1;
    if (sum == 2 * side)
        return 2;
    return sum == 3 * side ? CUBE_LINE_WORTH : 0;
}

int16_t cube_standing(const uint8_t *cells, uint8_t side)
{
    int16_t standing = 0;
    for (uint8_t line = 0; line < CUBE_LINES; line++) {
        uint8_t sum = cube_line_sum(cells, line);
        standing = (int16_t)(standing + line_worth(sum, side) - line_worth(sum, CUBE_OTHER(side)));
    }
    return standing;
}

// What a line adds to the weight of each of its empty cells.
static uint8_t line_weight(uint8_t sum)
{
    if (sum == 2 * CUBE_X || sum == 2 * CUBE_O)
        return 2;
    return sum == CUBE_EMPTY || sum == CUBE_X || sum == CUBE_O ? 1 : 0;
}

void cube_weigh(const uint8_t *cells, uint8_t *weights)
{
    for (uint8_t cell = 0; cell < CUBE_CELLS; cell++)
        weights[cell] = 0;
    for (uint8_t line = 0; line < CUBE_LINES; line++) {
        uint8_t weight = line_weight(cube_line_sum(cells, line));
        for (uint8_t i = 0; i < 3; i++)
            weights[cube_lines[line][i]] += weight;
    }
}

uint8_t cube_pairing_move(const uint8_t *cells, uint8_t side)
{
    uint8_t move = CUBE_ANY_CELL;
    for (uint8_t cell = 0; cell < CUBE_CELLS; cell++) {
        uint8_t partner = CUBE_PARTNER(cell);
        if (cell == CUBE_CENTRE || cells[cell] != CUBE_OTHER(side) || cells[partner] == side)
            continue;
        if (cells[partner] != CUBE_EMPTY || move != CUBE_ANY_CELL)
            return CUBE_NO_CELL;
        move = partner;
    }
    return move;
}

uint8_t cube_rank_cells(const uint8_t *cells, const uint8_t *weights, uint16_t seed,
                        uint8_t *ranking)
{
    uint16_t chance = random_number(seed, cube_count(cells, CUBE_EMPTY));
    uint16_t keys[CUBE_CELLS];
    uint8_t count = 0;
    for (uint8_t cell = 0; cell < CUBE_CELLS; cell++) {
        if (cells[cell] != CUBE_EMPTY)
            continue;
        uint16_t key = (uint16_t)(weights[cell] << 8 | (uint8_t)random_number(chance, cell));
        uint8_t place = count++;
        for (; place > 0 && keys[place - 1] < key; place--) {
            keys[place] = keys[place - 1];
            ranking[place] = ranking[place - 1];
        }
        keys[place] = key;
        ranking[place] = cell;
    }
    return count;
}
