// Knights, bishops, rooks and queens: where they stand well, beyond the squares that they control.
#include "engines/improved/terms.h"

// Added to the book's 3, 3, 5 and 9 pawns, by which two pieces would be given for rook and pawn.
static const Worth EACH[KING] = {
    [KNIGHT] = {5, -5}, [BISHOP] = {15, 10}, [ROOK] = {-35, 25}, [QUEEN] = {40, 60}};

// For each step towards the centre. Control alone would bring the queen out too soon.
static const Worth CENTRAL[KING] = {
    [KNIGHT] = {5, 5}, [BISHOP] = {1, 1}, [ROOK] = {0, 0}, [QUEEN] = {-3, 3}};

static const Worth BISHOP_PAIR = {28, 48};
static const Worth OUTPOST = {24, 14};
static const Worth ROOK_WITHOUT_OWN_PAWN = {12, 6};
static const Worth ROOK_WITHOUT_ANY_PAWN = {16, 0}; // on top of that
static const Worth ROOK_ON_SEVENTH = {10, 20};

// In the other half of the board, guarded by a pawn, and out of reach of theirs for good.
static bool is_outpost(const Position *position, int side, int square)
{
    return advance_of(side, square) >= 3 &&
           pawn_attacks(side, pieces_of(position, side, PAWN)) & BIT(square) &&
           !(beside(file_ahead(side, square)) & pieces_of(position, !side, PAWN));
}

static Worth rook_worth(const Position *position, int side, int square)
{
    Bitboard pawns = position->kinds[PAWN] & FILE_SQUARES(FILE_OF(square));
    Worth sum = {0, 0};
    add_worth(&sum, ROOK_WITHOUT_OWN_PAWN, !(pawns & position->sides[side]));
    add_worth(&sum, ROOK_WITHOUT_ANY_PAWN, !pawns);
    add_worth(&sum, ROOK_ON_SEVENTH, advance_of(side, square) == 6);
    return sum;
}

Worth officers_worth(const Position *position, int side)
{
    Worth sum = {0, 0};
    for (int kind = KNIGHT; kind <= QUEEN; kind++) {
        for (Bitboard left = pieces_of(position, side, kind); left;) {
            int square = pop_square(&left);
            add_worth(&sum, EACH[kind], 1);
            add_worth(&sum, CENTRAL[kind], centrality(square));
            if (kind == KNIGHT)
                add_worth(&sum, OUTPOST, is_outpost(position, side, square));
            if (kind == ROOK)
                add_worth(&sum, rook_worth(position, side, square), 1);
        }
    }
    add_worth(&sum, BISHOP_PAIR, several(pieces_of(position, side, BISHOP)));
    return sum;
}
