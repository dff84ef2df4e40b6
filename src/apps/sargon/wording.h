// Scores and lines as people read them.
#ifndef APPS_SARGON_WORDING_H
#define APPS_SARGON_WORDING_H

#include "analysis/search.h"
#include "notation/buffer.h"

enum { SCORE_TEXT_SIZE = 16 };

// Pawns, such as -1.25, or moves to a mate, such as #3 or #-2. `sign` is 1 for the view of the side
// to move, and -1 for the other's.
void word_score(ChessScore score, int sign, char text[SCORE_TEXT_SIZE]);

// The moves in SAN, without numbers.
void word_moves(const Position *start, const Move *moves, int count, Buffer *out);

#endif
