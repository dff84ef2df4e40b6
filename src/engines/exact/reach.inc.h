// What a side might attack after any one move, judged without making it. A piece that is not
// attacked stands to lose nothing, so this bounds a leaf's value: coarsely, but for captures and
// pins too.
//
// The invariant: after a move that is no promotion, castling or en-passant capture, every enemy
// piece that the side attacks is in attacked_on_leaving() or attacked_on_arriving(). Its own pins
// are ignored, since they only take attackers away.
#ifndef ENGINES_EXACT_REACH_INC_H
#define ENGINES_EXACT_REACH_INC_H

#include "engines/exact/bundles.inc.h"
#include "engines/exact/node.h"

typedef struct {
    Bitboard once; // these three are by pieces other than pawns
    Bitboard twice;
    Bitboard thrice;
    Bitboard by_pawns;
    Bitboard outclassed; // rooks and queens that a cheaper piece attacks
    Bitboard screens;    // pieces that stand between one of their own sliders and ...
    Bitboard screened;   // ... these enemy pieces
    Walls walls;
} Reach;

INLINE void press(Reach *reach, Bitboard attacks)
{
    reach->thrice |= reach->twice & attacks;
    reach->twice |= reach->once & attacks;
    reach->once |= attacks;
}

INLINE void press_with_sliders(const Position *position, Bitboard sliders, int kind, Reach *reach)
{
    Bitboard own = position->sides[position->side];
    Bitboard walls = walls_of(&reach->walls, kind);
    for (sliders &= own; sliders;) {
        int from = pop_square(&sliders);
        Bitboard attacks = piece_attacks(kind, from, walls);
        press(reach, attacks);
        Bitboard screens = attacks & own & walls;
        Bitboard screened = piece_attacks(kind, from, walls ^ screens) & ~attacks &
                            position->sides[!position->side];
        reach->screened |= screened;
        reach->screens |= screened ? screens : 0;
    }
}

// For the side to move.
static void survey_reach(const Position *position, Reach *found)
{
    const Bitboard *kinds = position->kinds;
    Bitboard own = position->sides[position->side];
    Reach reach = {
        .once = OUTLOOKS.king[king_square(position, position->side)],
        .by_pawns = pawn_attacks(position->side, own & kinds[PAWN]),
        .walls = walls_for(position, position->side),
    };
    for (Bitboard knights = own & kinds[KNIGHT]; knights;)
        press(&reach, OUTLOOKS.knight[pop_square(&knights)]);
    press_with_sliders(position, kinds[BISHOP], BISHOP, &reach);
    reach.outclassed = reach.once & kinds[ROOK];
    press_with_sliders(position, kinds[ROOK], ROOK, &reach);
    reach.outclassed |= reach.once & kinds[QUEEN];
    press_with_sliders(position, kinds[QUEEN], BISHOP, &reach);
    press_with_sliders(position, kinds[QUEEN], ROOK, &reach);
    *found = reach;
}

INLINE Bitboard unscreened_by(const Reach *reach, int from)
{
    Bitboard in_line = OUTLOOKS.diagonals[from] | OUTLOOKS.straights[from];
    return reach->screens & BIT(from) ? reach->screened & in_line : 0;
}

// What is attacked wherever the piece on `from` goes.
INLINE Bitboard attacked_on_leaving(const Reach *reach, int from)
{
    return reach->once | reach->by_pawns | unscreened_by(reach, from);
}

INLINE Bitboard attacked_on_arriving(const Reach *reach, int side, int kind, int to)
{
    if (kind == PAWN)
        return OUTLOOKS.pawn[side][to];
    if (kind == QUEEN)
        return bishop_attacks(to, reach->walls.diagonal) | rook_attacks(to, reach->walls.straight);
    return piece_attacks(kind, to, walls_of(&reach->walls, kind));
}

// Those of the bundle's `targets` that give no check, and could not win and threaten `needed` half
// pawns even if nothing were defended.
static Bitboard out_of_reach(const Position *position, const Reach *reach, const Bundle *bundle,
                             Bitboard targets, int needed)
{
    int side = position->side, kind = bundle->kind;
    Bitboard enemies = position->sides[!side], found = 0;
    if (kind == PAWN)
        targets &= ~(own_rank(side, 7) | square_set(position->en_passant));
    else if (kind == KING)
        targets &= OUTLOOKS.king[bundle->origin];
    while (targets) {
        int to = pop_square(&targets);
        Bitboard attacked = attacked_on_leaving(reach, origin_of(bundle, to)) |
                            attacked_on_arriving(reach, side, kind, to);
        attacked &= enemies & ~BIT(to);
        int most =
            2 * worth_of(kind_at(position, to)) + most_lost_before_moving(position, attacked);
        found |= (Bitboard)((most < needed) & !(attacked & position->kinds[KING])) << to;
    }
    return found;
}

#endif
