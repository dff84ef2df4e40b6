// The cube for the ear: the members of the rulebook that tell.
#ifndef SHELL_GAMES_CUBE_WORDS_H
#define SHELL_GAMES_CUBE_WORDS_H

#include "shell/games/cube/options.h"

void cube_tell_move(const GameState *state, uint16_t move, Buffer *out);
void cube_tell_board(const GameState *state, Buffer *out);
void cube_tell_cell(const GameState *state, uint8_t cell, Buffer *out);
void cube_tell_result(const GameState *state, Buffer *out);
void cube_tell_rules(const GameState *state, Buffer *out);

#endif
