// Static exchange evaluation: what a move wins or loses on its own square. XCHNG asks this of a
// piece where it stands; the search needs it before the move is made, to tell the bad captures.
#ifndef ENGINES_IMPROVED_STATIC_EXCHANGE_H
#define ENGINES_IMPROVED_STATIC_EXCHANGE_H

#include "engines/board/moves.h"

// The book's PVALUE, in centipawns.
int piece_value(int kind);

INLINE bool is_en_passant(const Position *position, Move move)
{
    return MOVE_TO(move) == position->en_passant && position->kinds[PAWN] & BIT(MOVE_FROM(move));
}

// It neither takes nor promotes.
INLINE bool is_quiet(const Position *position, Move move)
{
    return !(occupied_squares(position) & BIT(MOVE_TO(move))) && MOVE_PROMOTION(move) == NO_PIECE &&
           !is_en_passant(position, move);
}

// What the move takes and promotes to, in centipawns.
int material_gain(const Position *position, Move move);

// Whether the move nets at least `least` when both sides go on capturing on its square, cheapest
// piece first, for as long as it pays. Pins are ignored.
bool static_exchange_at_least(const Position *position, Move move, int least);

#endif
