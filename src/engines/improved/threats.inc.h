// What each side's attacks come to: SARGON's board control and exchanges, and the threats that fall
// short of winning anything yet.
#ifndef ENGINES_IMPROVED_THREATS_INC_H
#define ENGINES_IMPROVED_THREATS_INC_H

#include "engines/improved/pawns.inc.h"

#define CENTRE_FILES ((Bitboard)0x3C3C3C3C3C3C3C3C)

// BRDC's count of attacks, and XCHNG for each piece. The book weighs them as it must with no search
// to play the captures out; here the weights are fitted like the rest.
INLINE void weigh_sargon_terms(Survey *survey, int side)
{
    const Position *position = survey->position;
    const Pins *pins = survey->pins;
    const AttackMap *own = &survey->armies[side].map, *enemy = &survey->armies[!side].map;
    Bitboard threatened =
        threatened_pieces(position, pins, side, own, enemy) & ~position->kinds[KING];
    Risks risks = weigh_risks(position, pins, side, threatened, NO_SQUARE, own, enemy);
    int has_move = position->side == side;

    add_term(survey, side, TERM_BOARD_CONTROL, own->count);
    add_term(survey, side, TERM_LOSES_EXCHANGE + has_move, risks.count);
    add_term(survey, side, TERM_WORST_LOSS + has_move, risks.worst / 2);
    add_term(survey, side, TERM_SECOND_LOSS + has_move, risks.second / 2);
    add_for_each(survey, side, TERM_PINNED, pins->pinned & pieces_of(position, side, PAWN));
    add_for_each(survey, side, TERM_PINNED + 1, pins->pinned & non_pawn_pieces(position, side));
}

// `pawn_term` is where the weight for a pawn is, or would be.
INLINE void add_by_kind(Survey *survey, int side, int pawn_term, Bitboard victims)
{
    while (victims)
        add_term(survey, side, pawn_term + kind_at(survey->position, pop_square(&victims)) - PAWN,
                 1);
}

INLINE void weigh_queen_chase(Survey *survey, int side, Bitboard safe)
{
    const Position *position = survey->position;
    const Army *own = &survey->armies[side];
    Bitboard queens = pieces_of(position, !side, QUEEN), occupied = occupied_squares(position);
    if (!queens || several(queens))
        return;
    int queen = first_square(queens);
    Bitboard by_sliders = (bishop_attacks(queen, occupied) & own->by_kind[BISHOP]) |
                          (rook_attacks(queen, occupied) & own->by_kind[ROOK]);
    add_for_each(survey, side, TERM_QUEEN_CHASE,
                 safe & OUTLOOKS.knight[queen] & own->by_kind[KNIGHT]);
    add_for_each(survey, side, TERM_QUEEN_CHASE + 1, safe & by_sliders & own->map.twice);
}

INLINE void weigh_threats(Survey *survey, int side)
{
    const Position *position = survey->position;
    const Army *own = &survey->armies[side], *enemy = &survey->armies[!side];
    Bitboard pawns = pieces_of(position, side, PAWN), empty = ~occupied_squares(position);
    Bitboard pieces = non_pawn_pieces(position, !side);
    Bitboard held = enemy->by_kind[PAWN] | (enemy->map.twice & ~own->map.twice);
    Bitboard loose = position->sides[!side] & ~position->kinds[KING] & ~held;

    add_by_kind(survey, side, TERM_PAWN_THREAT - 1, pieces & own->by_kind[PAWN]);
    add_by_kind(survey, side, TERM_MINOR_THREAT,
                (pieces | loose) & (own->by_kind[KNIGHT] | own->by_kind[BISHOP]));
    add_by_kind(survey, side, TERM_ROOK_THREAT, loose & own->by_kind[ROOK]);
    add_for_each(survey, side, TERM_KING_THREAT, loose & own->by_kind[KING]);

    Bitboard pushes = step_forward(side, pawns) & empty;
    pushes |= step_forward(side, pushes & own_rank(side, 2)) & empty;
    pushes &= ~enemy->by_kind[PAWN] & (own->map.once | ~enemy->map.once);
    add_for_each(survey, side, TERM_PUSH_THREAT, pieces & pawn_attacks(side, pushes));
    weigh_queen_chase(survey, side, ~held & ~pawns);

    Bitboard behind_pawns = fill_forward(!side, step_forward(!side, pawns)) & ~own_rank(side, 0);
    add_for_each(survey, side, TERM_SPACE, behind_pawns & CENTRE_FILES & ~enemy->map.once);
    add_for_each(survey, side, TERM_DENIED, own->map.once & enemy->map.once & ~held);
}

#endif
