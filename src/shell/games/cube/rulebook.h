// 3D noughts and crosses in a record, and its opponents.
#ifndef SHELL_GAMES_CUBE_RULEBOOK_H
#define SHELL_GAMES_CUBE_RULEBOOK_H

#include "shell/games/cube/options.h"

extern const Rulebook cube_rulebook;

// The table that the flow takes, with the game of a CubeState. It keeps the pointer.
CubeOpponent cube_opponent(const Opponent *opponent);

#endif
