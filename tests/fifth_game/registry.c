// The registry, with one more game.
#include "shell/registry.h"

#define GAMES(GAME) GAME(sargon) GAME(tictactoe) GAME(cube) GAME(invaders) GAME(nim)

#define DECLARE(name) extern const GameType name##_game;
#define LIST(name)    &name##_game,

GAMES(DECLARE)
static const GameType *const types[] = {GAMES(LIST)};

const Registry all_games = {types, sizeof types / sizeof types[0]};
