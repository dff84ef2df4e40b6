// Pawns: the shape that they make, and how near each passed pawn is to queening.
#include "engines/improved/terms.h"

static const Worth EACH = {-10, 10}; // against the book's 100
static const Worth DOUBLED = {-10, -22};
static const Worth ISOLATED = {-10, -12};
static const Worth LINKED = {3, 2}; // for each rank that it has advanced

// By advance. The last rank is never a pawn's.
static const Worth PASSED[8] = {{0, 0}, {0, 8}, {0, 12}, {8, 28}, {25, 52}, {55, 95}, {95, 150}};
static const int URGENCY[8] = {0, 0, 0, 1, 3, 5, 7};

// By file, for each of a pawn's first two steps: room in the centre.
static const int SPACE[8] = {0, 0, 3, 10, 10, 1, 0, 0};

enum { UNSTOPPABLE = 450 };

// The rule of the square, where only a king is left to give chase.
static bool outruns_king(const Position *position, int side, int square)
{
    if (officers(position, !side) || file_ahead(side, square) & position->sides[side])
        return false;
    int steps = lesser(7 - advance_of(side, square), 5);
    int chase = king_steps(king_square(position, !side), queening_square(side, square));
    return steps < chase - (position->side != side);
}

static Worth passed_worth(const Position *position, int side, int square)
{
    int advance = advance_of(side, square);
    int next = first_square(step_forward(side, BIT(square)));
    Worth worth = PASSED[advance];

    int escort = 5 * lesser(king_steps(king_square(position, !side), next), 5) -
                 2 * lesser(king_steps(king_square(position, side), next), 5) - 6;
    worth.late += URGENCY[advance] * escort;
    if (BIT(next) & position->sides[!side])
        add_worth(&worth, (Worth){-3, -6}, URGENCY[advance]);
    return worth;
}

Worth pawns_worth(const Position *position, int side)
{
    Bitboard own = pieces_of(position, side, PAWN);
    Bitboard theirs = pieces_of(position, !side, PAWN);
    Bitboard linked = pawn_attacks(side, own) | beside(own);
    Worth sum = {0, 0};
    bool will_queen = false;

    for (Bitboard left = own; left;) {
        int square = pop_square(&left);
        int advance = advance_of(side, square);
        Bitboard ahead = file_ahead(side, square);

        add_worth(&sum, EACH, 1);
        sum.early += SPACE[FILE_OF(square)] * lesser(advance - 1, 2);
        if (linked & BIT(square))
            add_worth(&sum, LINKED, advance);
        if (!(own & beside(FILE_SQUARES(FILE_OF(square)))))
            add_worth(&sum, ISOLATED, 1);
        if (own & ahead) {
            add_worth(&sum, DOUBLED, 1);
        } else if (!(theirs & (ahead | beside(ahead)))) {
            add_worth(&sum, passed_worth(position, side, square), 1);
            will_queen |= outruns_king(position, side, square);
        }
    }
    // Once only, or several such pawns would be worth more than the queen that one of them makes.
    sum.late += will_queen ? UNSTOPPABLE : 0;
    return sum;
}
