// The king: the pawns before it, and the attack on it.
#ifndef ENGINES_IMPROVED_KING_INC_H
#define ENGINES_IMPROVED_KING_INC_H

#include "engines/improved/survey.h"

enum { NO_PAWN_NEAR = 4, USUAL_EXPOSURE = 4, MOST_CHECKS = 2 };

// The king is taken to stand off the edge, so that a corner does not make its zone smaller.
INLINE Bitboard zone_around(int king)
{
    int middle = SQUARE(clamp(FILE_OF(king), 1, 6), clamp(RANK_OF(king), 1, 6));
    return OUTLOOKS.king[middle] | BIT(middle);
}

// How many ranks lie between the king and the nearest of `pawns`, which are on one file.
INLINE int gap_to_nearest(int side, int king, Bitboard pawns)
{
    if (!pawns)
        return NO_PAWN_NEAR + 1;
    return magnitude(RANK_OF(side == WHITE ? first_square(pawns) : last_square(pawns)) -
                     RANK_OF(king));
}

INLINE void weigh_shelter(Survey *survey, int side)
{
    const Position *position = survey->position;
    int king = survey->armies[side].king;
    int middle = clamp(FILE_OF(king), 1, 6), to_edge = middle < 4 ? -1 : 1;
    const int files[3] = {middle, middle + to_edge, middle - to_edge};
    for (int row = 0; row < 3; row++) {
        int level = SQUARE(files[row], RANK_OF(king));
        Bitboard pawns = (file_ahead(side, level) | BIT(level)) & position->kinds[PAWN];
        int own = gap_to_nearest(side, king, pawns & position->sides[side]);
        int theirs = gap_to_nearest(side, king, pawns & position->sides[!side]);
        int first = row * (NO_PAWN_NEAR + 1);
        add_term(survey, side, TERM_SHELTER + first + lesser(own, NO_PAWN_NEAR), 1);
        add_term(survey, side, TERM_STORM + first + clamp(theirs - 1, 0, NO_PAWN_NEAR), 1);
        add_term(survey, side, TERM_STORM_BLOCKED, theirs == own + 1 && own < 3);
    }
}

// Several attackers are worse than their sum, so each force of attack has weights of its own.
INLINE void weigh_attack(Survey *survey, int side, Bitboard flank)
{
    const Position *position = survey->position;
    const Army *own = &survey->armies[side], *enemy = &survey->armies[!side];
    int force = pieces_of(position, !side, QUEEN) ? clamp(enemy->attackers, 1, 3) : 0;
    Bitboard weak = enemy->map.once & ~own->map.twice &
                    (~own->map.once | own->by_kind[KING] | own->by_kind[QUEEN]);
    Bitboard safe = ~own->map.once | (weak & enemy->map.twice);
    Bitboard diagonal = bishop_attacks(own->king, occupied_squares(position));
    Bitboard straight = rook_attacks(own->king, occupied_squares(position));
    const Bitboard lines[] = {OUTLOOKS.knight[own->king], diagonal, straight, diagonal | straight};

    Bitboard unsafe_checks = 0;
    for (int kind = KNIGHT; kind <= QUEEN; kind++) {
        int place = 4 * force + kind - KNIGHT;
        Bitboard checks = lines[kind - KNIGHT] & enemy->by_kind[kind] & ~position->sides[!side];
        add_term(survey, side, TERM_ZONE_ATTACKS + place, enemy->zone_attacks[kind]);
        add_term(survey, side, TERM_SAFE_CHECKS + place,
                 lesser(count_squares(checks & safe), MOST_CHECKS));
        unsafe_checks |= checks & ~safe;
    }
    add_term(survey, side, TERM_ATTACK + force, 1);
    add_for_each(survey, side, TERM_UNSAFE_CHECKS + force, unsafe_checks);
    add_for_each(survey, side, TERM_WEAK_SQUARES + force, weak & own->king_zone);

    Bitboard camp = flank & ~(own_rank(side, 5) | own_rank(side, 6) | own_rank(side, 7));
    add_term(survey, side, TERM_FLANK_CONTROL + force,
             count_squares(camp & enemy->map.once) + count_squares(camp & enemy->map.twice) -
                 count_squares(camp & own->map.once));
    add_term(survey, side, TERM_KING_EXPOSURE,
             force ? count_squares((diagonal | straight) & ~own_rank(side, 0)) - USUAL_EXPOSURE
                   : 0);
}

INLINE void weigh_king(Survey *survey, int side)
{
    const Position *position = survey->position;
    int king = survey->armies[side].king;
    Bitboard flank = (Bitboard)0x0F0F0F0F0F0F0F0F
                     << 2 * ((FILE_OF(king) > 2) + (FILE_OF(king) > 4));
    Bitboard at_home = position->unmoved & position->sides[side];

    add_placement(survey, side, KING, king);
    add_term(survey, side, TERM_KING_WITHOUT_PAWNS, !(flank & position->kinds[PAWN]));
    add_term(survey, side, TERM_CASTLING_RIGHT,
             (at_home & BIT(king)) && (at_home & position->kinds[ROOK]));
    weigh_shelter(survey, side);
    weigh_attack(survey, side, flank);
}

#endif
