// 3D noughts and crosses in a record and in words, and its opponents.
#ifndef SHELL_GAMES_CUBE_RULEBOOK_H
#define SHELL_GAMES_CUBE_RULEBOOK_H

#include "games/cube/opponent.h"
#include "shell/record/record.h"

_Static_assert(sizeof(Cube) <= GAME_STATE_SIZE, "the state fits");

#define CUBE_OF(state) ((Cube *)OWN_STATE(state))

enum { CUBE_LEVEL, CUBE_COMPUTER_FIRST, CUBE_OPTIONS };

extern const OptionRow cube_options[CUBE_OPTIONS + 1];
extern const Rulebook cube_rulebook;

// The table that the flow takes. It keeps the pointer.
CubeOpponent cube_opponent(const Opponent *opponent);

#endif
