// Distances and sets of squares that the evaluation and the search share.
#ifndef ENGINES_IMPROVED_GEOMETRY_H
#define ENGINES_IMPROVED_GEOMETRY_H

#include "engines/board/moves.h"
#include "engines/improved/score.h"

// The pieces other than king and pawns.
INLINE Bitboard non_pawn_pieces(const Position *position, int side)
{
    return position->sides[side] & ~position->kinds[PAWN] & ~position->kinds[KING];
}

// 0 on the side's own back rank.
INLINE int relative_rank(int side, int square)
{
    return side == WHITE ? RANK_OF(square) : 7 - RANK_OF(square);
}

INLINE int queening_square(int side, int square)
{
    return SQUARE(FILE_OF(square), side == WHITE ? 7 : 0);
}

INLINE int king_distance(int from, int to)
{
    return greater(magnitude(FILE_OF(from) - FILE_OF(to)), magnitude(RANK_OF(from) - RANK_OF(to)));
}

// 0 in a corner, 6 in the centre.
INLINE int centrality(int square)
{
    return lesser(FILE_OF(square), 7 - FILE_OF(square)) +
           lesser(RANK_OF(square), 7 - RANK_OF(square));
}

INLINE Bitboard file_ahead(int side, int square)
{
    return OUTLOOKS.line[ALONG_FILE][square] &
           (side == WHITE ? ALL_SQUARES << square : BIT(square) - 1);
}

INLINE Bitboard beside(Bitboard set)
{
    return step_east(set) | step_west(set);
}

#endif
