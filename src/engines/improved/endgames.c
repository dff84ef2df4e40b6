// What the evaluation knows about particular endgames.
#include "engines/improved/endgames.h"

#include "engines/improved/geometry.h"
#include "engines/improved/static_exchange.h"

// Above any evaluation of the same pieces with a pawn or two against them, so that the side ahead
// is glad to come here.
enum { WON = 1000 };

static int non_pawn_material(const Position *position, int side)
{
    int sum = 0;
    for (int kind = KNIGHT; kind <= QUEEN; kind++)
        sum += piece_value(kind) * count_squares(pieces_of(position, side, kind));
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

bool endgame_is_mop_up(const Position *position, int side)
{
    return !several(position->sides[!side]) && has_mating_pieces(position, side);
}

// 7 in the two corners of the bishop's colour, 0 on the long diagonal between the other two.
static int nearness_to_corner_of(Bitboard bishop, int square)
{
    int file = bishop & DARK_SQUARES ? FILE_OF(square) : 7 - FILE_OF(square);
    return magnitude(7 - file - RANK_OF(square));
}

int endgame_mop_up_score(const Position *position, int side)
{
    int strong_king = king_square(position, side);
    int lone_king = king_square(position, !side);
    int material = non_pawn_material(position, side);
    int apart = magnitude(FILE_OF(strong_king) - FILE_OF(lone_king)) +
                magnitude(RANK_OF(strong_king) - RANK_OF(lone_king));
    int score = WON + material - 8 * apart - 20 * centrality(lone_king);

    // Bishop and knight mate only in a corner that the bishop can reach.
    Bitboard bishop = pieces_of(position, side, BISHOP);
    Bitboard knight = pieces_of(position, side, KNIGHT);
    if (knight && material == piece_value(BISHOP) + piece_value(KNIGHT))
        score += 40 * (nearness_to_corner_of(bishop, lone_king) - 7) -
                 4 * king_distance(first_square(knight), lone_king);

    for (Bitboard pawns = pieces_of(position, side, PAWN); pawns;)
        score += piece_value(PAWN) + 15 * relative_rank(side, pop_square(&pawns));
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
    return !(non_pawn_pieces(position, side) & ~(position->kinds[BISHOP] & other_colour)) &&
           king_distance(king_square(position, !side), corner) <= 1;
}

// King and pawn against king, with the defender in the pawn's way and the other king not past it.
static bool is_lone_pawn_held(const Position *position, int side)
{
    Bitboard pawns = pieces_of(position, side, PAWN);
    if (non_pawn_pieces(position, side) || several(pawns))
        return false;
    int pawn = first_square(pawns);
    return file_ahead(side, pawn) & pieces_of(position, !side, KING) &&
           relative_rank(side, king_square(position, side)) <= relative_rank(side, pawn);
}

static bool has_opposite_bishops(const Position *position)
{
    Bitboard white = non_pawn_pieces(position, WHITE);
    Bitboard black = non_pawn_pieces(position, BLACK);
    return (white | black) == position->kinds[BISHOP] && white && black && !several(white) &&
           !several(black) && !(white & DARK_SQUARES) != !(black & DARK_SQUARES);
}

int endgame_scale_factor(const Position *position, int side)
{
    if (!pieces_of(position, side, PAWN)) {
        if (!has_mating_pieces(position, side))
            return 0;
        int lead = non_pawn_material(position, side) - non_pawn_material(position, !side);
        return lead <= piece_value(BISHOP) ? FULL_SCALE / 4 : FULL_SCALE;
    }
    if (is_held_in_corner(position, side))
        return FULL_SCALE / 16;
    if (is_lone_pawn_held(position, side))
        return FULL_SCALE / 4;

    // The fewer its pawns, the sooner the other side can give something up for the last of them.
    int pawns = count_squares(pieces_of(position, side, PAWN));
    return lesser(has_opposite_bishops(position) ? 14 + 5 * pawns : 40 + 6 * pawns, FULL_SCALE);
}
