// What a quiet move can threaten, judged without making it. Apart from material, a leaf gains only
// from enemy pieces that stand to lose something, so this bounds its value.
//
// The invariant: after a move that is not *loud*, the enemy's king is not in check, and every enemy
// piece that stands to lose anything is in threats_on_leaving(), or is prey that the piece attacks
// on arriving. The mover's own pins are ignored, since they only take attackers away. A defender is
// trusted only if no quiet move can block or pin it.
#ifndef ENGINES_EXACT_PROSPECTS_INC_H
#define ENGINES_EXACT_PROSPECTS_INC_H

#include "engines/exact/reach.inc.h"

typedef struct {
    Bitboard loud[KING + 1]; // by kind: squares where it would capture, check, pin or promote
    Bitboard prey[KING + 1]; // by kind: enemy pieces that its attack might put at risk
    Bitboard unmaskers;      // pieces whose every move may give check
    Bitboard at_risk;        // enemy pieces that may be so already
    Bitboard guards;         // enemy pieces that no quiet move can pin
    Reach reach;
} Prospects;

// Marks the squares from which a slider would pin something against `royal`, and returns the enemy
// pieces that are pinned already or would be if one of the mover's stepped aside.
INLINE Bitboard survey_royal(const Position *position, int royal, Prospects *prospects)
{
    Bitboard enemies = position->sides[!position->side];
    Bitboard occupied = occupied_squares(position);
    Bitboard diagonal = bishop_attacks(royal, occupied);
    Bitboard straight = rook_attacks(royal, occupied);
    bool is_king = enemies & position->kinds[KING] & BIT(royal);
    prospects->loud[BISHOP] |=
        bishop_attacks(royal, occupied ^ (diagonal & enemies)) ^ (is_king ? 0 : diagonal);
    prospects->loud[ROOK] |=
        rook_attacks(royal, occupied ^ (straight & enemies)) ^ (is_king ? 0 : straight);

    Bitboard pinnable = 0;
    for (Bitboard snipers = snipers_of(position, position->side, royal); snipers;) {
        Bitboard between = squares_between(royal, pop_square(&snipers)) & occupied;
        if (several(between & enemies) || several(between & ~enemies))
            continue;
        pinnable |= between & enemies;
        prospects->unmaskers |= is_king && !(between & enemies) ? between : 0;
    }
    return pinnable;
}

// Every square that enemy pieces might be pinned against after a quiet move.
INLINE Bitboard enemy_royals(const ExactNode *node)
{
    const Position *position = &node->position;
    int side = position->side;
    Bitboard ours = node->doubts[side] | square_set(position->royal_queen[side]);
    Bitboard theirs = node->doubts[!side] | square_set(position->royal_queen[!side]);
    return pieces_of(position, !side, KING) | theirs | (ours & ~pieces_of(position, side, QUEEN));
}

// What `guards` defend from next door or by a jump.
INLINE Bitboard firmly_defended(const Position *position, Bitboard guards)
{
    Bitboard diagonal = guards & (diagonal_sliders(position) | position->kinds[KING]);
    Bitboard straight = guards & (straight_sliders(position) | position->kinds[KING]);
    Bitboard level = step_east(diagonal) | step_west(diagonal) | straight;
    Bitboard defended = level << 8 | level >> 8 | step_east(straight) | step_west(straight);
    for (Bitboard knights = guards & position->kinds[KNIGHT]; knights;)
        defended |= OUTLOOKS.knight[pop_square(&knights)];
    return defended;
}

// Needs the `reach` to be there.
static void survey_prospects(const ExactNode *node, Prospects *prospects)
{
    const Position *position = &node->position;
    const Bitboard *kinds = position->kinds;
    int side = position->side;
    const Reach *reach = &prospects->reach;
    Bitboard enemies = position->sides[!side];
    int king = king_square(position, !side);
    prospects->loud[PAWN] =
        enemies | OUTLOOKS.pawn[!side][king] | own_rank(side, 7) | square_set(position->en_passant);
    prospects->loud[KNIGHT] = enemies | OUTLOOKS.knight[king];
    prospects->loud[BISHOP] = prospects->loud[ROOK] = enemies;
    prospects->loud[KING] =
        enemies | OUTLOOKS.king[king] | ~OUTLOOKS.king[king_square(position, side)];
    prospects->unmaskers = 0;

    Bitboard guards = enemies;
    for (Bitboard royals = enemy_royals(node); royals;)
        guards &= ~survey_royal(position, pop_square(&royals), prospects);
    prospects->guards = guards;
    prospects->loud[QUEEN] = prospects->loud[BISHOP] | prospects->loud[ROOK];

    // A defended piece is safe from one attacker that is worth as much. A pawn that a pawn defends
    // is safe from four pieces: only a longer attack list could have lost that defender.
    Bitboard by_pawn = pawn_attacks(!side, guards & kinds[PAWN]);
    Bitboard defended = by_pawn | firmly_defended(position, guards);
    Bitboard chained = by_pawn & kinds[PAWN] & ~reach->thrice;
    Bitboard loose = enemies & ~chained;
    prospects->at_risk = (enemies & reach->by_pawns) |
                         (loose & reach->once & (~defended | reach->twice | reach->outclassed));
    prospects->prey[PAWN] = enemies;
    prospects->prey[QUEEN] = prospects->prey[KING] = loose & (~defended | reach->once);
    prospects->prey[ROOK] = prospects->prey[QUEEN] | (enemies & kinds[QUEEN]);
    prospects->prey[KNIGHT] = prospects->prey[BISHOP] =
        prospects->prey[ROOK] | (enemies & kinds[ROOK]);
}

INLINE Bitboard loud_targets(const Prospects *prospects, int kind, int from)
{
    return prospects->unmaskers & BIT(from) ? ALL_SQUARES : prospects->loud[kind];
}

// The threats that hold wherever the piece on `from` goes.
INLINE Bitboard threats_on_leaving(const Prospects *prospects, int from)
{
    return prospects->at_risk | unscreened_by(&prospects->reach, from);
}

#endif
