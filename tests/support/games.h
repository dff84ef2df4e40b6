// The four games by name, for tests of what is the same for all.
#ifndef SUPPORT_GAMES_H
#define SUPPORT_GAMES_H

#include "shell/games/cube/rulebook.h"
#include "shell/games/invaders/rulebook.h"
#include "shell/games/sargon/rulebook.h"
#include "shell/games/tictactoe/rulebook.h"
#include "shell/registry.h"

#define GAME_SARGON    registry_find(&all_games, "sargon")
#define GAME_TICTACTOE registry_find(&all_games, "tictactoe")
#define GAME_CUBE      registry_find(&all_games, "cube")
#define GAME_INVADERS  registry_find(&all_games, "invaders")

#define CARD_OF(type) registry_index(&all_games, type)

typedef union {
    GameState any;
    ChessGame chess;
    Tictactoe tictactoe;
    Cube cube;
    Invaders invaders;
} KnownState;

#endif
