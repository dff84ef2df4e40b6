// The referee of 3D noughts and crosses.
#include "games/cube/rules.h"

static void begin_turn(Cube *game)
{
    if (game->filled == CUBE_CELLS)
        game->asking = CUBE_AT_END;
    else
        game->asking = game->side == CUBE_O ? CUBE_AT_MOVE : CUBE_AT_THINKING;
}

void cube_begin(Cube *game, uint16_t seed)
{
    for (uint8_t cell = 0; cell < CUBE_CELLS; cell++)
        game->cells[cell] = CUBE_EMPTY;
    game->seed = seed;
    game->side = game->options.human_first ? CUBE_O : CUBE_X;
    game->filled = 0;
    game->last = CUBE_NO_CELL;
    begin_turn(game);
}

void cube_init(Cube *game)
{
    game->options.level = CUBE_ORIGINAL_LEVELS;
    game->options.human_first = true;
    cube_begin(game, 0);
    game->asking = CUBE_AT_INSTRUCTIONS;
}

bool cube_apply(Cube *game, uint16_t move)
{
    if ((game->asking != CUBE_AT_MOVE && game->asking != CUBE_AT_THINKING) || move >= CUBE_CELLS ||
        game->cells[move] != CUBE_EMPTY)
        return false;
    game->cells[move] = game->side;
    game->last = (uint8_t)move;
    game->filled++;
    game->side = CUBE_OTHER(game->side);
    begin_turn(game);
    return true;
}

uint8_t cube_line_sum(const uint8_t *cells, uint8_t line)
{
    const uint8_t *cell = cube_lines[line];
    return (uint8_t)(cells[cell[0]] + cells[cell[1]] + cells[cell[2]]);
}

uint8_t cube_line_owner(const uint8_t *cells, uint8_t line)
{
    uint8_t sum = cube_line_sum(cells, line);
    if (sum == 3 * CUBE_X)
        return CUBE_X;
    return sum == 3 * CUBE_O ? CUBE_O : CUBE_EMPTY;
}

uint8_t cube_score(const uint8_t *cells, uint8_t side)
{
    uint8_t score = 0;
    for (uint8_t line = 0; line < CUBE_LINES; line++)
        if (cube_line_owner(cells, line) == side)
            score++;
    return score;
}

uint8_t cube_count(const uint8_t *cells, uint8_t mark)
{
    uint8_t count = 0;
    for (uint8_t cell = 0; cell < CUBE_CELLS; cell++)
        if (cells[cell] == mark)
            count++;
    return count;
}
