// What a move wins or loses on its own square. XCHNG asks this of a piece where it stands; the
// search needs it before the move is made, to pass over the captures that only lose.
#ifndef ENGINES_IMPROVED_TRADE_H
#define ENGINES_IMPROVED_TRADE_H

#include "engines/board/position.h"

// The book's PVALUE, in centipawns.
int trade_worth(int kind);

// What the move takes and promotes to, in centipawns: 0 for a quiet move and no other.
int trade_spoils(const Position *position, Move move);

// Whether the move nets at least `least` when both sides go on capturing on its square, cheapest
// piece first, for as long as it pays. Pins are ignored.
bool trade_nets(const Position *position, Move move, int least);

#endif
