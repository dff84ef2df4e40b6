// Knights, bishops, rooks and queens: where they stand and what they reach. This is also where
// their side's attacks are mapped, so it comes before the other terms.
#ifndef ENGINES_IMPROVED_PIECES_INC_H
#define ENGINES_IMPROVED_PIECES_INC_H

#include "engines/improved/pawns.inc.h"

enum { MOST_MOBILITY = 13, USUAL_PAWNS = 5, USUAL_DISTANCE = 4 };

// What every piece of a side is judged by.
typedef struct {
    Bitboard safe;     // worth reaching
    Bitboard outposts; // in the other half, guarded by a pawn, and for good out of reach of theirs
    Bitboard blocked_pawns;
    Walls walls;
} Terrain;

INLINE Terrain terrain_for(const Survey *survey, int side)
{
    const Position *position = survey->position;
    Bitboard pawns = pieces_of(position, side, PAWN);
    Bitboard blocked = pawns & step_forward(!side, occupied_squares(position));
    Bitboard by_their_pawns = pawn_attacks(!side, pieces_of(position, !side, PAWN));
    return (Terrain){
        .safe = ~(by_their_pawns | blocked | pieces_of(position, side, KING) |
                  (pawns & own_rank(side, 1))),
        .outposts = (own_rank(side, 3) | own_rank(side, 4) | own_rank(side, 5)) &
                    pawn_attacks(side, pawns) & ~fill_forward(!side, by_their_pawns),
        .blocked_pawns = blocked,
        .walls = walls_for(position, side),
    };
}

INLINE void weigh_post(Survey *survey, const Terrain *terrain, int side, int kind, int square)
{
    const Position *position = survey->position;
    if (kind == BISHOP) {
        Bitboard colour = BIT(square) & DARK_SQUARES ? DARK_SQUARES : ~DARK_SQUARES;
        add_for_each(survey, side, TERM_BISHOP_PAWNS, terrain->walls.pawns & colour);
        add_for_each(survey, side, TERM_BISHOP_PAWNS + 1, terrain->blocked_pawns & colour);
    } else if (kind == ROOK) {
        Bitboard pawns = position->kinds[PAWN] & FILE_SQUARES(FILE_OF(square));
        add_term(survey, side, TERM_ROOK_FILE + !pawns, !(pawns & terrain->walls.pawns));
    } else if (kind == QUEEN) {
        Bitboard screens = lone_screens(position, !side, square);
        add_term(survey, side, TERM_QUEEN_SCREENED, screens != 0);
    }
}

INLINE void weigh_kind(Survey *survey, const Terrain *terrain, int side, int kind)
{
    const Position *position = survey->position;
    Army *own = &survey->armies[side];
    const Army *enemy = &survey->armies[!side];
    Bitboard pieces = pieces_of(position, side, kind);
    int column = kind - KNIGHT;

    own->by_kind[kind] = 0;
    own->zone_attacks[kind] = 0;
    for (Bitboard left = pieces; left;) {
        int square = pop_square(&left);
        Bitboard attacks =
            within_pin(survey->pins, square, attacks_from(&terrain->walls, side, kind, square));
        add_attacks(&own->map, attacks);
        own->by_kind[kind] |= attacks;
        own->attackers += (attacks & enemy->king_zone) != 0;
        own->zone_attacks[kind] += count_squares(attacks & enemy->king_zone);

        int mobility =
            lesser(count_squares(attacks & terrain->safe) >> (kind == QUEEN), MOST_MOBILITY);
        add_term(survey, side, TERM_MOBILITY + column * (MOST_MOBILITY + 1) + mobility, 1);
        add_term(survey, side, TERM_FROM_OWN_KING + column,
                 king_distance(square, own->king) - USUAL_DISTANCE);
        add_term(survey, side, TERM_FROM_ENEMY_KING + column,
                 king_distance(square, enemy->king) - USUAL_DISTANCE);
        add_placement(survey, side, kind, square);
        weigh_post(survey, terrain, side, kind, square);
    }
    add_for_each(survey, side, TERM_MATERIAL + kind - PAWN, pieces);
    add_term(survey, side, TERM_WITH_PAWNS + column,
             count_squares(pieces) * (count_squares(terrain->walls.pawns) - USUAL_PAWNS));
    if (kind <= BISHOP) {
        add_for_each(survey, side, TERM_OUTPOST + column, pieces & terrain->outposts);
        add_for_each(survey, side, TERM_BEHIND_PAWN + column,
                     pieces & step_forward(!side, position->kinds[PAWN]));
    }
}

INLINE void weigh_pieces(Survey *survey, int side)
{
    Army *own = &survey->armies[side];
    Terrain terrain = terrain_for(survey, side);

    own->attackers = 0;
    own->map = map_pawn_attacks(survey->position, survey->pins, side);
    own->by_kind[PAWN] = own->map.by_pawns;
    weigh_kind(survey, &terrain, side, KNIGHT);
    weigh_kind(survey, &terrain, side, BISHOP);
    own->map.up_to_minors = own->map.once;
    weigh_kind(survey, &terrain, side, ROOK);
    own->map.up_to_rooks = own->map.once;
    weigh_kind(survey, &terrain, side, QUEEN);
    own->by_kind[KING] = OUTLOOKS.king[own->king];
    add_attacks(&own->map, own->by_kind[KING]);

    add_term(survey, side, TERM_BISHOP_PAIR, several(pieces_of(survey->position, side, BISHOP)));
}

#endif
