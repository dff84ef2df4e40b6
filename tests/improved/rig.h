// A game for the Improved style to be asked about.
#ifndef IMPROVED_RIG_H
#define IMPROVED_RIG_H

#include "support/test.h"

#include "engine/fixture.h"
#include "engines/improved/improved.h"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

enum { RIG_MAX_PLIES = 400, RIG_TABLE_BYTES = 1 << 20 };

typedef struct {
    Position position;
    uint64_t history[RIG_MAX_PLIES];
    int plies;
} Game;

// `moves` are in UCI's form, with spaces between.
Game rig_game(const char *fen, const char *moves);
void rig_play(Game *game, Move move);

// The one engine that the tests share, as new.
Improved *rig_new_engine(void);

// Searches with the game's history, and checks what holds for every answer: a legal line that
// starts with the move, and that ends in the mate if one is announced at a finished depth.
ImprovedResult rig_search(Improved *engine, const Game *game, ImprovedRequest request);

// The answer of a new engine.
ImprovedResult rig_answer(const char *fen, const char *moves, int depth);

int rig_count_moves(const Position *position);
bool rig_is_checkmate(const Position *position);

// Holds until the next call.
const char *rig_text(Move move);

// A playable position with White to move, and the FEN letters `pieces` on random squares.
Position rig_scatter(const char *pieces, uint64_t *seed);

#endif
