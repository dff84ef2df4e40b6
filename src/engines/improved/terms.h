// The parts of the judgement that SARGON lacked, and the geometry that they share. Each function
// gives one side's share, in centipawns.
#ifndef ENGINES_IMPROVED_TERMS_H
#define ENGINES_IMPROVED_TERMS_H

#include "engines/board/moves.h"
#include "engines/improved/score.h"

// A worth with all the pieces on the board, and with kings and pawns alone.
typedef struct {
    int early;
    int late;
} Worth;

Worth pawns_worth(const Position *position, int side);
Worth officers_worth(const Position *position, int side);
Worth king_worth(const Position *position, int side);

static inline void add_worth(Worth *sum, Worth worth, int times)
{
    sum->early += worth.early * times;
    sum->late += worth.late * times;
}

// The pieces other than king and pawns.
static inline Bitboard officers(const Position *position, int side)
{
    return position->sides[side] & ~position->kinds[PAWN] & ~position->kinds[KING];
}

// 0 on the side's own back rank.
static inline int advance_of(int side, int square)
{
    return side == WHITE ? RANK_OF(square) : 7 - RANK_OF(square);
}

static inline int queening_square(int side, int square)
{
    return SQUARE(FILE_OF(square), side == WHITE ? 7 : 0);
}

static inline int king_steps(int from, int to)
{
    return greater(magnitude(FILE_OF(from) - FILE_OF(to)), magnitude(RANK_OF(from) - RANK_OF(to)));
}

// 0 in a corner, 6 in the centre.
static inline int centrality(int square)
{
    return lesser(FILE_OF(square), 7 - FILE_OF(square)) +
           lesser(RANK_OF(square), 7 - RANK_OF(square));
}

static inline Bitboard file_ahead(int side, int square)
{
    return OUTLOOKS[square].line[ALONG_FILE] &
           (side == WHITE ? ALL_SQUARES << square : BIT(square) - 1);
}

static inline Bitboard beside(Bitboard set)
{
    return step_east(set) | step_west(set);
}

#endif
