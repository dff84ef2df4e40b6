// What the judgement knows about particular endings.
#include "engines/improved/endings.h"

#include "engines/improved/terms.h"
#include "engines/improved/trade.h"

// Above any judgement of the same pieces with a pawn or two against them, so that the side ahead
// is glad to come here.
enum { WON = 1000 };

static int officers_material(const Position *position, int side)
{
    int sum = 0;
    for (int kind = KNIGHT; kind <= QUEEN; kind++)
        sum += trade_worth(kind) * count_squares(pieces_of(position, side, kind));
    return sum;
}

static bool has_mating_pieces(const Position *position, int side)
{
    Bitboard knights = pieces_of(position, side, KNIGHT);
    Bitboard bishops = pieces_of(position, side, BISHOP);
    return pieces_of(position, side, ROOK) || pieces_of(position, side, QUEEN) ||
           (bishops && knights) || (bishops & DARK_SQUARES && bishops & ~DARK_SQUARES) ||
           (several(knights) && count_squares(knights) > 2);
}

bool endings_can_hunt(const Position *position, int side)
{
    return !several(position->sides[!side]) && has_mating_pieces(position, side);
}

// 7 in the two corners of the bishop's colour, 0 on the long diagonal between the other two.
static int nearness_to_corner_of(Bitboard bishop, int square)
{
    int file = bishop & DARK_SQUARES ? FILE_OF(square) : 7 - FILE_OF(square);
    return magnitude(7 - file - RANK_OF(square));
}

int endings_hunt(const Position *position, int side)
{
    int hunter = king_square(position, side);
    int quarry = king_square(position, !side);
    int material = officers_material(position, side);
    int apart =
        magnitude(FILE_OF(hunter) - FILE_OF(quarry)) + magnitude(RANK_OF(hunter) - RANK_OF(quarry));
    int score = WON + material - 8 * apart - 20 * centrality(quarry);

    // Bishop and knight mate only in a corner that the bishop can reach.
    Bitboard bishop = pieces_of(position, side, BISHOP);
    Bitboard knight = pieces_of(position, side, KNIGHT);
    if (knight && material == trade_worth(BISHOP) + trade_worth(KNIGHT))
        score += 40 * (nearness_to_corner_of(bishop, quarry) - 7) -
                 4 * king_steps(first_square(knight), quarry);

    for (Bitboard pawns = pieces_of(position, side, PAWN); pawns;)
        score += trade_worth(PAWN) + 15 * advance_of(side, pop_square(&pawns));
    return score;
}

// Pawns on a rook's file cannot drive a king from their corner without a bishop of its colour.
static bool is_held_in_corner(const Position *position, int side)
{
    Bitboard pawns = pieces_of(position, side, PAWN);
    if (pawns & ~FILE_SQUARES(0) && pawns & ~FILE_SQUARES(7))
        return false;
    int corner = queening_square(side, first_square(pawns));
    Bitboard other_colour = BIT(corner) & DARK_SQUARES ? ~DARK_SQUARES : DARK_SQUARES;
    return !(officers(position, side) & ~(position->kinds[BISHOP] & other_colour)) &&
           king_steps(king_square(position, !side), corner) <= 1;
}

// King and pawn against king, with the defender in the pawn's way and the other king not past it.
static bool is_lone_pawn_held(const Position *position, int side)
{
    Bitboard pawns = pieces_of(position, side, PAWN);
    if (officers(position, side) || several(pawns))
        return false;
    int pawn = first_square(pawns);
    return file_ahead(side, pawn) & pieces_of(position, !side, KING) &&
           advance_of(side, king_square(position, side)) <= advance_of(side, pawn);
}

static bool has_opposite_bishops(const Position *position)
{
    Bitboard white = officers(position, WHITE);
    Bitboard black = officers(position, BLACK);
    return (white | black) == position->kinds[BISHOP] && white && black && !several(white) &&
           !several(black) && !(white & DARK_SQUARES) != !(black & DARK_SQUARES);
}

int endings_prospects(const Position *position, int side)
{
    if (!pieces_of(position, side, PAWN)) {
        if (!has_mating_pieces(position, side))
            return 0;
        int lead = officers_material(position, side) - officers_material(position, !side);
        return lead <= trade_worth(BISHOP) ? FULL_PROSPECTS / 4 : FULL_PROSPECTS;
    }
    if (is_held_in_corner(position, side))
        return FULL_PROSPECTS / 16;
    if (is_lone_pawn_held(position, side))
        return FULL_PROSPECTS / 4;
    return has_opposite_bishops(position) ? FULL_PROSPECTS / 2 : FULL_PROSPECTS;
}
