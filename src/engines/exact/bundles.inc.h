// A node's candidates as a dozen sets of squares, from which only the moves that are wanted are
// ever taken. A bundle is the moves of one piece, or those of all the pawns that step the same way.
#ifndef ENGINES_EXACT_BUNDLES_INC_H
#define ENGINES_EXACT_BUNDLES_INC_H

#include "engines/board/moves.h"

typedef struct {
    Bitboard targets;
    int8_t origin;     // the piece's square; or for pawns, the step back from a target
    uint8_t from_mask; // all ones for pawns that are bundled by their step
    uint8_t kind;
} Bundle;

typedef struct {
    Bundle *end;
    Bundle all[SQUARE_COUNT + 4];
} Bundles;

INLINE int origin_of(const Bundle *bundle, int to)
{
    return bundle->origin + (to & bundle->from_mask);
}

// Where the bundle's moves end if they start on one of `origins`.
INLINE Bitboard targets_from(const Bundle *bundle, Bitboard origins)
{
    if (!bundle->from_mask)
        return origins & BIT(bundle->origin) ? ALL_SQUARES : 0;
    int step = bundle->origin & 63;
    return origins >> step | origins << (-step & 63);
}

INLINE Move move_in(const Bundle *bundle, int to)
{
    return plain_move(bundle->kind, origin_of(bundle, to), to);
}

// An empty one is written over by the next.
INLINE Bundle *add_piece(Bundle *end, int kind, int from, Bitboard targets)
{
    *end = (Bundle){targets, (int8_t)from, 0, (uint8_t)kind};
    return end + (targets != 0);
}

INLINE Bundle *add_step(Bundle *end, int step, Bitboard targets)
{
    *end = (Bundle){targets, (int8_t)-step, UINT8_MAX, PAWN};
    return end + (targets != 0);
}

INLINE Bundle *add_pawns(Bundle *end, const Position *position, int side, Bitboard pawns,
                         Bitboard allowed)
{
    int forward = side == WHITE ? 8 : -8;
    Bitboard empty = ~occupied_squares(position);
    Bitboard prey = (position->sides[!side] | square_set(position->en_passant)) & allowed;
    Bitboard ahead = step_forward(side, pawns);
    Bitboard fresh = step_forward(side, pawns & position->unmoved & own_rank(side, 1)) & empty;
    end = add_step(end, forward + 1, step_east(ahead) & prey);
    end = add_step(end, forward - 1, step_west(ahead) & prey);
    end = add_step(end, forward, ahead & empty & allowed);
    return add_step(end, 2 * forward, step_forward(side, fresh) & empty & allowed);
}

// The candidates of `pieces`, the king apart, that end on an `allowed` square. The cheapest come
// first.
INLINE Bundle *add_candidates(Bundle *end, const Position *position, Bitboard pieces,
                              Bitboard allowed)
{
    Bitboard pawns = pieces & position->kinds[PAWN];
    end = position->side == WHITE ? add_pawns(end, position, WHITE, pawns, allowed)
                                  : add_pawns(end, position, BLACK, pawns, allowed);
    Bitboard occupied = occupied_squares(position);
    allowed &= ~position->sides[position->side];
#pragma GCC unroll 4
    for (int kind = KNIGHT; kind <= QUEEN; kind++) {
        for (Bitboard left = pieces & position->kinds[kind]; left;) {
            int from = pop_square(&left);
            end = add_piece(end, kind, from, piece_attacks(kind, from, occupied) & allowed);
        }
    }
    return end;
}

// Every legal move of the book's, which has no under-promotions. `guarded` is what the enemy
// attacks.
INLINE void bundle_legal_moves(const Position *position, const Guard *guard, Bitboard guarded,
                               Bundles *bundles)
{
    int side = position->side;
    Bitboard passers =
        pawn_attacks(!side, square_set(position->en_passant)) & pieces_of(position, side, PAWN);
    Bitboard awkward = guard->pinned | passers;
    Bundle *end =
        add_candidates(bundles->all, position, position->sides[side] & ~awkward, guard->remedies);
    while (awkward) {
        int from = pop_square(&awkward);
        int kind = kind_at(position, from);
        end = add_piece(
            end, kind, from,
            safe_targets(position, guard, kind, from, candidate_targets(position, kind, from)));
    }
    Bitboard flights = candidate_targets(position, KING, guard->king) & ~guarded;
    if (guard->checkers)
        flights = safe_targets(position, guard, KING, guard->king, flights);
    bundles->end = add_piece(end, KING, guard->king, flights);
}

#endif
