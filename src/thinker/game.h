// A position, with as much of its past as the repetition rule can look at.
#ifndef THINKER_GAME_H
#define THINKER_GAME_H

#include "engines/board/position.h"

enum { GAME_MEMORY = 100 }; // plies: after more, the fifty-move rule has drawn the game anyway

typedef struct {
    Position position;
    uint64_t history[GAME_MEMORY]; // the keys of the positions before it, oldest first
    int history_length;
} Game;

void game_play(Game *game, Move move);

#endif
