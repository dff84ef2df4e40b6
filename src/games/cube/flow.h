// 3D noughts and crosses from the instructions to the last question.
#ifndef GAMES_CUBE_FLOW_H
#define GAMES_CUBE_FLOW_H

#include "games/cube/opponent.h"
#include "games/cube/view.h"

// Plays on from wherever `game->asking` stands, until the host says to leave or the player wants no
// other game. It reports a game's beginning (only one that it starts itself), each move, and the
// move that ends it.
void cube_run(Cube *game, const CubeView *view, const CubeOpponent *opponent);

#endif
