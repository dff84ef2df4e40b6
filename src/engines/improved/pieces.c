// Knights, bishops, rooks and queens: where they stand well, beyond the squares that they control.
#include "engines/improved/terms.h"

// Added to the book's 3, 3, 5 and 9 pawns, by which two pieces would be given for rook and pawn.
static const TaperedScore EACH[KING] = {
    [KNIGHT] = {5, -5}, [BISHOP] = {15, 10}, [ROOK] = {-35, 25}, [QUEEN] = {40, 60}};

// For each step towards the centre. Control alone would bring the queen out too soon.
static const TaperedScore CENTRAL[KING] = {
    [KNIGHT] = {5, 5}, [BISHOP] = {1, 1}, [ROOK] = {0, 0}, [QUEEN] = {-3, 3}};

static const TaperedScore BISHOP_PAIR = {28, 48};
static const TaperedScore OUTPOST = {24, 14};
static const TaperedScore ROOK_WITHOUT_OWN_PAWN = {12, 6};
static const TaperedScore ROOK_WITHOUT_ANY_PAWN = {16, 0}; // on top of that
static const TaperedScore ROOK_ON_SEVENTH = {10, 20};

// In the other half of the board, guarded by a pawn, and out of reach of theirs for good.
static bool is_outpost(const Position *position, int side, int square)
{
    return relative_rank(side, square) >= 3 &&
           pawn_attacks(side, pieces_of(position, side, PAWN)) & BIT(square) &&
           !(beside(file_ahead(side, square)) & pieces_of(position, !side, PAWN));
}

static TaperedScore evaluate_rook(const Position *position, int side, int square)
{
    Bitboard pawns = position->kinds[PAWN] & FILE_SQUARES(FILE_OF(square));
    TaperedScore sum = {0, 0};
    add_score(&sum, ROOK_WITHOUT_OWN_PAWN, !(pawns & position->sides[side]));
    add_score(&sum, ROOK_WITHOUT_ANY_PAWN, !pawns);
    add_score(&sum, ROOK_ON_SEVENTH, relative_rank(side, square) == 6);
    return sum;
}

TaperedScore evaluate_pieces(const Position *position, int side)
{
    TaperedScore sum = {0, 0};
    for (int kind = KNIGHT; kind <= QUEEN; kind++) {
        for (Bitboard left = pieces_of(position, side, kind); left;) {
            int square = pop_square(&left);
            add_score(&sum, EACH[kind], 1);
            add_score(&sum, CENTRAL[kind], centrality(square));
            if (kind == KNIGHT)
                add_score(&sum, OUTPOST, is_outpost(position, side, square));
            if (kind == ROOK)
                add_score(&sum, evaluate_rook(position, side, square), 1);
        }
    }
    add_score(&sum, BISHOP_PAIR, several(pieces_of(position, side, BISHOP)));
    return sum;
}
