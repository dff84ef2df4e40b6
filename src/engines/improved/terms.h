// The parts of the evaluation that SARGON lacked, and the geometry that they share. Each function
// gives one side's share, in centipawns.
#ifndef ENGINES_IMPROVED_TERMS_H
#define ENGINES_IMPROVED_TERMS_H

#include "engines/board/moves.h"
#include "engines/improved/score.h"

// A score with all the pieces on the board, and with kings and pawns alone.
typedef struct {
    int middlegame;
    int endgame;
} TaperedScore;

TaperedScore evaluate_pawns(const Position *position, int side);
TaperedScore evaluate_pieces(const Position *position, int side);
TaperedScore evaluate_king(const Position *position, int side);

static inline void add_score(TaperedScore *sum, TaperedScore score, int times)
{
    sum->middlegame += score.middlegame * times;
    sum->endgame += score.endgame * times;
}

// The pieces other than king and pawns.
static inline Bitboard non_pawn_pieces(const Position *position, int side)
{
    return position->sides[side] & ~position->kinds[PAWN] & ~position->kinds[KING];
}

// 0 on the side's own back rank.
static inline int relative_rank(int side, int square)
{
    return side == WHITE ? RANK_OF(square) : 7 - RANK_OF(square);
}

static inline int queening_square(int side, int square)
{
    return SQUARE(FILE_OF(square), side == WHITE ? 7 : 0);
}

static inline int king_distance(int from, int to)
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
    return OUTLOOKS.line[ALONG_FILE][square] &
           (side == WHITE ? ALL_SQUARES << square : BIT(square) - 1);
}

static inline Bitboard beside(Bitboard set)
{
    return step_east(set) | step_west(set);
}

#endif
