// The king: behind its pawns and away from attack at first, in the centre at the end.
#include "engines/improved/terms.h"

static const int KING_FILE[8] = {15, 25, 10, -15, -10, -5, 25, 15}; // by file

// By how far ahead of the king a file's nearest pawn of its own is; the last is for none.
static const int GAP[5] = {0, 0, 9, 18, 26};

// For each square beside the king that a piece of the kind attacks.
static const int ATTACK_WEIGHT[KING] = {[KNIGHT] = 3, [BISHOP] = 2, [ROOK] = 3, [QUEEN] = 4};

enum { EXPOSED_PER_RANK = 18, OPEN_FILE = 10, CENTRAL_IN_ENDGAME = 9, MAX_DANGER = 450 };

static int lack_of_shelter(const Position *position, int side, int king)
{
    int middle = lesser(greater(FILE_OF(king), 1), 6);
    int lack = 0;
    for (int file = middle - 1; file <= middle + 1; file++) {
        int level = SQUARE(file, RANK_OF(king));
        Bitboard pawns = (file_ahead(side, level) | BIT(level)) & position->kinds[PAWN];
        Bitboard own = pawns & position->sides[side];
        int gap = 4;
        if (own)
            gap = king_distance(level, side == WHITE ? first_square(own) : last_square(own));
        lack += GAP[lesser(gap, 4)] + (pawns ? 0 : OPEN_FILE);
    }
    return lack;
}

// One attacker is a nuisance; the danger from several grows faster than their number.
static int danger(const Position *position, int side, int king)
{
    Bitboard occupied = occupied_squares(position);
    Bitboard zone = OUTLOOKS.king[king] | step_forward(side, OUTLOOKS.king[king]);
    int attackers = 0;
    int weight = 0;
    for (int kind = KNIGHT; kind <= QUEEN; kind++) {
        for (Bitboard left = pieces_of(position, !side, kind); left;) {
            Bitboard attacked = piece_attacks(kind, pop_square(&left), occupied) & zone;
            if (attacked) {
                attackers++;
                weight += ATTACK_WEIGHT[kind] * count_squares(attacked);
            }
        }
    }
    return lesser(weight * weight * lesser(attackers - 1, 3) / 8 + weight, MAX_DANGER);
}

TaperedScore evaluate_king(const Position *position, int side)
{
    int king = king_square(position, side);
    int penalty =
        lack_of_shelter(position, side, king) + EXPOSED_PER_RANK * relative_rank(side, king);
    if (pieces_of(position, !side, QUEEN))
        penalty += danger(position, side, king);
    else
        penalty /= 2;
    return (TaperedScore){KING_FILE[FILE_OF(king)] - penalty,
                          CENTRAL_IN_ENDGAME * centrality(king)};
}
