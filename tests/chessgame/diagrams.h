// Positions and moves from their usual spellings. Text that is wrong fails the test.
#ifndef CHESSGAME_DIAGRAMS_H
#define CHESSGAME_DIAGRAMS_H

#include "games/sargon/chess.h"

Diagram diagram_of(const char *fen);

// From UCI's spelling, such as e7e8q.
Move move_of(const char *text);

// Steps through moves that are parted by spaces. NO_MOVE after the last.
Move next_move_in(const char **text);

// The initial position after such a list.
Diagram diagram_after(const char *moves);

#endif
