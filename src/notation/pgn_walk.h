// Keeps the position while going through a game's moves and variations in the order of its text.
#ifndef NOTATION_PGN_WALK_H
#define NOTATION_PGN_WALK_H

#include "notation/pgn.h"

typedef struct {
    Position before; // the last move, or the line's start if it has none yet
    Move last;
    bool has_move;
} PgnBranch;

typedef struct {
    Position position;
    int nesting;
    PgnBranch branches[PGN_MAX_NESTING + 1]; // the main line, and each variation that is open
} PgnWalk;

void pgn_walk_start(PgnWalk *walk, const Position *start);

// Returns NULL, or why the item cannot stand here; the walk is then as it was. A move must be legal
// or a pass.
const char *pgn_walk_step(PgnWalk *walk, PgnKind kind, Move move);

// Adds "12." or "12...", for the move that is due.
void pgn_add_move_number(Buffer *out, const Position *position);

#endif
