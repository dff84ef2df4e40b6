// Pawns: the shape that they make, and how near each passed pawn is to queening.
#include "engines/improved/terms.h"

static const TaperedScore EACH = {-10, 10}; // against the book's 100
static const TaperedScore DOUBLED = {-10, -22};
static const TaperedScore ISOLATED = {-10, -12};
static const TaperedScore CONNECTED = {3, 2}; // for each rank that it has advanced

// By advance. The last rank is never a pawn's.
static const TaperedScore PASSED[8] = {{0, 0},   {0, 8},   {0, 12},  {8, 28},
                                       {25, 52}, {55, 95}, {95, 150}};
static const int RANK_WEIGHT[8] = {0, 0, 0, 1, 3, 5, 7};

// By file, for each of a pawn's first two steps: room in the centre.
static const int SPACE[8] = {0, 0, 3, 10, 10, 1, 0, 0};

enum { UNSTOPPABLE = 450 };

// The rule of the square, where only a king is left to give chase.
static bool outruns_king(const Position *position, int side, int square)
{
    if (non_pawn_pieces(position, !side) || file_ahead(side, square) & position->sides[side])
        return false;
    int steps = lesser(7 - relative_rank(side, square), 5);
    int chase = king_distance(king_square(position, !side), queening_square(side, square));
    return steps < chase - (position->side != side);
}

static TaperedScore evaluate_passed_pawn(const Position *position, int side, int square)
{
    int advance = relative_rank(side, square);
    int next = first_square(step_forward(side, BIT(square)));
    TaperedScore score = PASSED[advance];

    int king_distances = 5 * lesser(king_distance(king_square(position, !side), next), 5) -
                         2 * lesser(king_distance(king_square(position, side), next), 5) - 6;
    score.endgame += RANK_WEIGHT[advance] * king_distances;
    if (BIT(next) & position->sides[!side])
        add_score(&score, (TaperedScore){-3, -6}, RANK_WEIGHT[advance]);
    return score;
}

TaperedScore evaluate_pawns(const Position *position, int side)
{
    Bitboard own = pieces_of(position, side, PAWN);
    Bitboard theirs = pieces_of(position, !side, PAWN);
    Bitboard connected = pawn_attacks(side, own) | beside(own);
    TaperedScore sum = {0, 0};
    bool will_queen = false;

    for (Bitboard left = own; left;) {
        int square = pop_square(&left);
        int advance = relative_rank(side, square);
        Bitboard ahead = file_ahead(side, square);

        add_score(&sum, EACH, 1);
        sum.middlegame += SPACE[FILE_OF(square)] * lesser(advance - 1, 2);
        if (connected & BIT(square))
            add_score(&sum, CONNECTED, advance);
        if (!(own & beside(FILE_SQUARES(FILE_OF(square)))))
            add_score(&sum, ISOLATED, 1);
        if (own & ahead) {
            add_score(&sum, DOUBLED, 1);
        } else if (!(theirs & (ahead | beside(ahead)))) {
            add_score(&sum, evaluate_passed_pawn(position, side, square), 1);
            will_queen |= outruns_king(position, side, square);
        }
    }
    // Once only, or several such pawns would be worth more than the queen that one of them makes.
    sum.endgame += will_queen ? UNSTOPPABLE : 0;
    return sum;
}
