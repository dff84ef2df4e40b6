// Pawns: the shape that they make, and how near each passed pawn is to queening.
#ifndef ENGINES_IMPROVED_PAWNS_INC_H
#define ENGINES_IMPROVED_PAWNS_INC_H

#include "engines/improved/survey.h"

// The squares and all that lie ahead of them, as `side` moves.
INLINE Bitboard fill_forward(int side, Bitboard set)
{
    for (int shift = 8; shift <= 32; shift *= 2)
        set |= side == WHITE ? set << shift : set >> shift;
    return set;
}

INLINE void add_by_rank(Survey *survey, int side, int term, Bitboard pawns)
{
    while (pawns)
        add_term(survey, side, term + relative_rank(side, pop_square(&pawns)) - 1, 1);
}

// The rule of the square, where only a king is left to give chase.
INLINE bool outruns_king(const Survey *survey, int side, int square)
{
    const Position *position = survey->position;
    if (non_pawn_pieces(position, !side) || file_ahead(side, square) & position->sides[side])
        return false;
    int steps = lesser(7 - relative_rank(side, square), 5);
    int chase = king_distance(survey->armies[!side].king, queening_square(side, square));
    return steps < chase - (position->side != side);
}

INLINE void weigh_passed_pawn(Survey *survey, int side, int square)
{
    const Position *position = survey->position;
    const Army *own = &survey->armies[side], *enemy = &survey->armies[!side];
    int rank = relative_rank(side, square) - 1;
    Bitboard step = step_forward(side, BIT(square));
    Bitboard barred = position->sides[!side] | (enemy->map.once & ~own->by_kind[PAWN]);
    Bitboard rooks = pieces_of(position, side, ROOK);

    add_term(survey, side, TERM_PASSED + rank, 1);
    add_term(survey, side, TERM_PASSED_BLOCKED + rank, (step & occupied_squares(position)) != 0);
    add_term(survey, side, TERM_PASSED_SAFE_STEP + rank, !(step & barred));
    add_term(survey, side, TERM_PASSED_SAFE_PATH + rank, !(file_ahead(side, square) & barred));
    add_term(survey, side, TERM_PASSED_OWN_KING + rank,
             lesser(king_distance(own->king, first_square(step)), 5) - 3);
    add_term(survey, side, TERM_PASSED_ENEMY_KING + rank,
             lesser(king_distance(enemy->king, first_square(step)), 5) - 3);
    add_term(survey, side, TERM_PASSED_SUPPORTED,
             (file_ahead(!side, square) & rooks) || (step & own->map.once) ? rank : 0);
}

INLINE void weigh_pawns(Survey *survey, int side)
{
    Bitboard own = pieces_of(survey->position, side, PAWN);
    Bitboard theirs = pieces_of(survey->position, !side, PAWN);
    Bitboard opposed = fill_forward(!side, step_forward(!side, theirs));
    Bitboard doubled = own & fill_forward(!side, step_forward(!side, own));
    Bitboard can_be_joined = beside(fill_forward(side, own));
    Bitboard isolated = own & ~can_be_joined & ~beside(fill_forward(!side, own));
    Bitboard held_back = step_forward(!side, theirs | pawn_attacks(!side, theirs));
    Bitboard backward = own & held_back & ~can_be_joined & ~isolated;
    Bitboard leaders = own & ~opposed & ~doubled;
    Bitboard passed = leaders & ~beside(opposed);

    for (Bitboard left = own; left;)
        add_placement(survey, side, PAWN, pop_square(&left));
    add_for_each(survey, side, TERM_MATERIAL, own);
    add_for_each(survey, side, TERM_DOUBLED, doubled);
    add_for_each(survey, side, TERM_ISOLATED, isolated & opposed);
    add_for_each(survey, side, TERM_ISOLATED + 1, isolated & ~opposed);
    add_for_each(survey, side, TERM_BACKWARD, backward & opposed);
    add_for_each(survey, side, TERM_BACKWARD + 1, backward & ~opposed);
    add_by_rank(survey, side, TERM_PHALANX, own & step_east(own));
    add_by_rank(survey, side, TERM_CHAINED, own & pawn_attacks(side, own));
    add_by_rank(survey, side, TERM_CANDIDATE, leaders & ~passed & can_be_joined);

    bool will_queen = false;
    while (passed) {
        int square = pop_square(&passed);
        weigh_passed_pawn(survey, side, square);
        will_queen |= outruns_king(survey, side, square);
    }
    // Once only, or several such pawns would be worth more than the queen that one of them makes.
    add_term(survey, side, TERM_UNSTOPPABLE, will_queen);
}

#endif
