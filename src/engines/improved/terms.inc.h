// All the terms of the evaluation, summed.
#ifndef ENGINES_IMPROVED_TERMS_INC_H
#define ENGINES_IMPROVED_TERMS_INC_H

#include "engines/improved/king.inc.h"
#include "engines/improved/pieces.inc.h"
#include "engines/improved/threats.inc.h"

enum { MAX_PHASE = 24 };

// MAX_PHASE with the pieces of the start position, and 0 with kings and pawns alone.
INLINE int phase_of(const Position *position)
{
    const Bitboard *kinds = position->kinds;
    return lesser(count_squares(kinds[KNIGHT] | kinds[BISHOP]) + 2 * count_squares(kinds[ROOK]) +
                      4 * count_squares(kinds[QUEEN]),
                  MAX_PHASE);
}

INLINE void weigh_side(Survey *survey, int side)
{
    weigh_sargon_terms(survey, side);
    weigh_pawns(survey, side);
    weigh_threats(survey, side);
    weigh_king(survey, side);
}

// For White, between the middlegame's sum and the endgame's. `counts` is as in Survey.
INLINE int sum_of_terms(const Position *position, int *counts)
{
    Pins pins;
    find_both_kings_pins(position, &pins, NULL);
    Survey survey;
    survey.position = position;
    survey.pins = &pins;
    survey.sum = 0;
    survey.counts = counts;
    for (int side = WHITE; side <= BLACK; side++) {
        survey.armies[side].king = king_square(position, side);
        survey.armies[side].king_zone = zone_around(king_square(position, side));
    }

    weigh_pieces(&survey, WHITE);
    weigh_pieces(&survey, BLACK);
    weigh_side(&survey, WHITE);
    weigh_side(&survey, BLACK);
    add_term(&survey, position->side, TERM_TEMPO, 1);

    int phase = phase_of(position);
    return (middlegame_part(survey.sum) * phase + endgame_part(survey.sum) * (MAX_PHASE - phase)) /
           MAX_PHASE;
}

#endif
