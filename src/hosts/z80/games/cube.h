// The cube in a session.
#ifndef HOSTS_Z80_GAMES_CUBE_H
#define HOSTS_Z80_GAMES_CUBE_H

#include "games/cube/view.h"

extern Cube cube_game;
extern uint8_t cube_moves[CUBE_CELLS]; // the first `cube_game.filled`

void cube_session(const CubeView *view);

#endif
