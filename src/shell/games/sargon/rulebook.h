// Chess in a record and in words.
#ifndef SHELL_GAMES_SARGON_RULEBOOK_H
#define SHELL_GAMES_SARGON_RULEBOOK_H

#include "games/sargon/game.h"
#include "shell/games/sargon/record.h"

_Static_assert(sizeof(ChessGame) <= GAME_STATE_SIZE, "the state fits");

#define CHESS_OF(state) ((ChessGame *)OWN_STATE(state))

extern const Rulebook sargon_rulebook;

Position sargon_position(const GameState *state);
void sargon_write_fen(const GameState *state, Buffer *out);

#endif
