#include "shell/games/invaders/readings.h"

// Before the turn: only the base moves ahead of the shot, and never into its way.
static Reading read_by_shot(const Invaders *game)
{
    if (game->shot == INVADERS_NOWHERE || game->shot < BLOCK_COLUMNS)
        return (Reading){0};
    const int place = game->shot - BLOCK_COLUMNS;
    const uint8_t byte = game->screen[place];
    return (Reading){(uint16_t)(place + 1), byte,
                     byte == INVADERS_LEFT_HALF || byte == INVADERS_RIGHT_HALF};
}

// After the turn: the bomb moves last, unless they have landed, and writes only over a blank.
static Reading read_by_bomb(const Invaders *game, uint16_t from, bool hit)
{
    const int place = hit ? from + BLOCK_COLUMNS : game->bomb;
    if (place == INVADERS_NOWHERE || place == from)
        return (Reading){0};
    const uint8_t byte = game->screen[place];
    return (Reading){(uint16_t)(place + 1), byte == INVADERS_BOMB ? INVADERS_BLANK : byte, hit};
}

bool invaders_apply_and_read(Invaders *game, uint8_t keys, Reading readings[READERS])
{
    const Reading by_shot = read_by_shot(game);
    const uint16_t bomb = game->bomb;
    const uint8_t lives = game->lives;
    if (!invaders_apply(game, keys))
        return false;
    readings[READ_BY_SHOT] = by_shot;
    readings[READ_BY_BOMB] = read_by_bomb(game, bomb, game->lives < lives);
    return true;
}
