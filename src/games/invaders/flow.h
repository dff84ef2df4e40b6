// Invaders, game after game.
#ifndef GAMES_INVADERS_FLOW_H
#define GAMES_INVADERS_FLOW_H

#include "games/invaders/view.h"

// After the end the space bar is ignored for so long, lest a player who is still firing miss it.
#define INVADERS_MOURNING_TURNS 14

// Plays on from wherever `game->asking` stands, until the host says to leave. It reports a game's
// beginning (only one that it starts itself), each turn of play, and the turn that ends it.
void invaders_run(Invaders *game, const InvadersView *view);

#endif
