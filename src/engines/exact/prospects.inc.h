// What a quiet move can threaten, judged without making it. Apart from material, a leaf gains only
// from enemy pieces that stand to lose something, so this bounds its value.
//
// The invariant: after a move that is not *loud*, the enemy's king is not in check, and every enemy
// piece that stands to lose anything is in threats_on_leaving() or threats_on_arriving(). The
// mover's own pins are ignored, since they only take attackers away. A defender is trusted only if
// no quiet move can block or pin it.
#ifndef ENGINES_EXACT_PROSPECTS_INC_H
#define ENGINES_EXACT_PROSPECTS_INC_H

#include "engines/exact/node.h"

typedef struct {
    Bitboard loud[KING + 1]; // by kind: squares where it would capture, check, pin or promote
    Bitboard prey[KING + 1]; // by kind: enemy pieces that its attack might put at risk
    Bitboard unmaskers;      // pieces whose every move may give check
    Bitboard at_risk;        // enemy pieces that may be so already
    Bitboard screens;        // pieces that stand between one of their own sliders and ...
    Bitboard screened;       // ... these enemy pieces
    Bitboard diagonal_walls;
    Bitboard straight_walls;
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

typedef struct {
    Bitboard once;
    Bitboard twice;
    Bitboard thrice;
} Pressure;

INLINE void press(Pressure *pressure, Bitboard attacks)
{
    pressure->thrice |= pressure->twice & attacks;
    pressure->twice |= pressure->once & attacks;
    pressure->once |= attacks;
}

INLINE void press_with_sliders(const Position *position, Bitboard sliders, int kind,
                               Pressure *pressure, Prospects *prospects)
{
    Bitboard own = position->sides[position->side];
    Bitboard walls = kind == BISHOP ? prospects->diagonal_walls : prospects->straight_walls;
    for (sliders &= own; sliders;) {
        int from = pop_square(&sliders);
        Bitboard attacks = piece_attacks(kind, from, walls);
        press(pressure, attacks);
        Bitboard screens = attacks & own & walls;
        Bitboard screened = piece_attacks(kind, from, walls ^ screens) & ~attacks &
                            position->sides[!position->side];
        prospects->screened |= screened;
        prospects->screens |= screened ? screens : 0;
    }
}

static void survey_prospects(const ExactNode *node, Prospects *prospects)
{
    const Position *position = &node->position;
    const Bitboard *kinds = position->kinds;
    int side = position->side;
    Bitboard own = position->sides[side];
    Bitboard enemies = position->sides[!side];
    int king = king_square(position, !side);
    prospects->loud[PAWN] =
        enemies | OUTLOOKS.pawn[!side][king] | own_rank(side, 7) | square_set(position->en_passant);
    prospects->loud[KNIGHT] = enemies | OUTLOOKS.knight[king];
    prospects->loud[BISHOP] = prospects->loud[ROOK] = enemies;
    prospects->loud[KING] =
        enemies | OUTLOOKS.king[king] | ~OUTLOOKS.king[king_square(position, side)];
    prospects->unmaskers = prospects->screens = prospects->screened = 0;
    prospects->diagonal_walls = (own | enemies) ^ (own & diagonal_sliders(position));
    prospects->straight_walls = (own | enemies) ^ (own & straight_sliders(position));

    Bitboard guards = enemies;
    for (Bitboard royals = enemy_royals(node); royals;)
        guards &= ~survey_royal(position, pop_square(&royals), prospects);
    prospects->loud[QUEEN] = prospects->loud[BISHOP] | prospects->loud[ROOK];

    Pressure pressure = {0};
    for (Bitboard knights = own & kinds[KNIGHT]; knights;)
        press(&pressure, OUTLOOKS.knight[pop_square(&knights)]);
    press_with_sliders(position, kinds[BISHOP], BISHOP, &pressure, prospects);
    Bitboard outclassed = pressure.once & kinds[ROOK];
    press_with_sliders(position, kinds[ROOK], ROOK, &pressure, prospects);
    outclassed |= pressure.once & kinds[QUEEN];
    press_with_sliders(position, kinds[QUEEN], BISHOP, &pressure, prospects);
    press_with_sliders(position, kinds[QUEEN], ROOK, &pressure, prospects);
    press(&pressure, OUTLOOKS.king[king_square(position, side)]);

    // A defended piece is safe from one attacker that is worth as much. A pawn that a pawn defends
    // is safe from four pieces: only a longer attack list could have lost that defender.
    Bitboard by_pawn = pawn_attacks(!side, guards & kinds[PAWN]);
    Bitboard defended = by_pawn | firmly_defended(position, guards);
    Bitboard chained = by_pawn & kinds[PAWN] & ~pressure.thrice;
    Bitboard loose = enemies & ~chained;
    prospects->at_risk = (enemies & pawn_attacks(side, own & kinds[PAWN])) |
                         (loose & pressure.once & (~defended | pressure.twice | outclassed));
    prospects->prey[PAWN] = enemies;
    prospects->prey[QUEEN] = prospects->prey[KING] = loose & (~defended | pressure.once);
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
    Bitboard in_line = OUTLOOKS.diagonals[from] | OUTLOOKS.straights[from];
    return prospects->at_risk |
           (prospects->screens & BIT(from) ? prospects->screened & in_line : 0);
}

INLINE Bitboard threats_on_arriving(const Prospects *prospects, int side, int kind, int to)
{
    Bitboard attacks = kind == PAWN    ? OUTLOOKS.pawn[side][to]
                       : kind == QUEEN ? bishop_attacks(to, prospects->diagonal_walls) |
                                             rook_attacks(to, prospects->straight_walls)
                                       : piece_attacks(kind, to,
                                                       kind == BISHOP ? prospects->diagonal_walls
                                                                      : prospects->straight_walls);
    return attacks & prospects->prey[kind];
}

#endif
