// Chess for the ear: the members of the rulebook that tell.
#ifndef SHELL_GAMES_SARGON_WORDS_H
#define SHELL_GAMES_SARGON_WORDS_H

#include "shell/games/sargon/state.h"

void sargon_tell_move(const GameState *state, uint16_t move, Buffer *out);
void sargon_tell_board(const GameState *state, Buffer *out);
void sargon_tell_cell(const GameState *state, uint8_t square, Buffer *out);
void sargon_tell_result(const GameState *state, Buffer *out);
void sargon_tell_rules(const GameState *state, Buffer *out);
void sargon_tell_opponent(const Options *options, Buffer *out);

#endif
