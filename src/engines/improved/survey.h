// What the terms of the evaluation share: who attacks what, and the sum so far. The terms are in
// the files named *.inc.h, which are compiled once for each kind of processor.
#ifndef ENGINES_IMPROVED_SURVEY_H
#define ENGINES_IMPROVED_SURVEY_H

#include "engines/exact/points.inc.h"
#include "engines/improved/geometry.h"
#include "engines/improved/weights.h"

// Attacks are SARGON's: through a piece that attacks along the same line, and only along a pin.
typedef struct {
    AttackMap map;
    Bitboard by_kind[KING + 1];
    int king;
    Bitboard king_zone;
    int attackers;          // of the other king's zone
    int zone_attacks[KING]; // the squares that they attack there, by kind
} Army;

typedef struct {
    const Position *position;
    const Pins *pins;
    Army armies[2];

    Weight sum;  // for White
    int *counts; // how often each weight is in it; NULL in a search
} Survey;

INLINE void add_term(Survey *survey, int side, int term, int times)
{
    times = for_side(side, times);
    survey->sum += WEIGHTS[term] * times;
    if (survey->counts)
        survey->counts[term] += times;
}

INLINE void add_for_each(Survey *survey, int side, int term, Bitboard squares)
{
    add_term(survey, side, term, count_squares(squares));
}

INLINE void add_placement(Survey *survey, int side, int kind, int square)
{
    int from_edge = lesser(FILE_OF(square), 7 - FILE_OF(square));
    int place = 4 * relative_rank(side, square) + from_edge;
    add_term(survey, side, TERM_PAWN_SQUARE + 32 * (kind - PAWN) + place, 1);
}

#endif
