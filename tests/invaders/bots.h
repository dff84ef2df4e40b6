// Players of Arcade, from the idle to the far-sighted. Each gives the keys for the next turn.
#ifndef INVADERS_BOTS_H
#define INVADERS_BOTS_H

#include "games/invaders/arcade.h"

typedef uint8_t Bot(const Arcade *game);

// Holds Fire, and never moves.
uint8_t bot_that_stands(const Arcade *game);
// Steps out from under any bomb that is near, and else leads the lowest invader.
uint8_t bot_that_dodges(const Arcade *game);
// Tries its choices out on copies of the game, and so knows every bomb before it is dropped.
uint8_t bot_that_foresees(const Arcade *game);

// Returns the turns that it lasted, up to `most`.
int bot_play(Bot *bot, Arcade *game, int most);

#endif
