// The one list of games, in the launcher's order. Each is the folder of that name in games/.
#include "shell/registry.h"

#define GAMES(GAME) GAME(sargon) GAME(tictactoe) GAME(cube) GAME(invaders)

#define DECLARE(name) extern const GameType name##_game;
#define LIST(name)    &name##_game,

GAMES(DECLARE)
static const GameType *const types[] = {GAMES(LIST)};

const Registry all_games = {types, sizeof types / sizeof types[0]};
