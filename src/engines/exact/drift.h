// POSQ drift. Taking a move back does not restore POSQ once a side has two queens or a new one, so
// in the book a leaf's value can depend on the branches that were searched before it.
//
// Rather than follow those branches, a node carries every square that POSQ *might* name there: the
// one in its position, and its doubts. The invariant is that the book's POSQ is among them,
// whatever the order and windows of the search so far. With no doubts there is no drift.
#ifndef ENGINES_EXACT_DRIFT_H
#define ENGINES_EXACT_DRIFT_H

#include "engines/exact/node.h"

INLINE Bitboard last_ranks(int side, int count)
{
    return count >= 8      ? ALL_SQUARES
           : side == WHITE ? ~(ALL_SQUARES >> 8 * count)
                           : ~(ALL_SQUARES << 8 * count);
}

// The squares where `side` might promote within `plies`, even with the opponent's help.
INLINE Bitboard promotion_squares(const Position *position, int side, int plies)
{
    int steps = (plies + (side == position->side)) / 2;
    Bitboard reached = pieces_of(position, side, PAWN);
    // A double step's first half is free.
    reached |= step_forward(side, reached & own_rank(side, 1));
    if (!(reached & last_ranks(side, steps + 1)))
        return 0;
    if (side == position->side) {
        // The first step is taken on the board as it stands.
        Bitboard prey = position->sides[!side] | square_set(position->en_passant);
        reached |= (step_forward(side, reached) & ~occupied_squares(position)) |
                   (pawn_attacks(side, reached) & prey);
        steps--;
    }
    for (; steps > 0; steps--)
        reached |= step_forward(side, reached) | pawn_attacks(side, reached);
    return reached & own_rank(side, 7);
}

// SORTM makes and takes back every candidate, which leaves POSQ on the last queen that has one.
INLINE void settle_by_sorting(ExactNode *node)
{
    Position *position = &node->position;
    for (Bitboard queens = pieces_of(position, position->side, QUEEN); queens;) {
        int queen = pop_square(&queens);
        if (OUTLOOKS.king[queen] & ~position->sides[position->side]) {
            position->royal_queen[position->side] = (uint8_t)queen;
            node->doubts[position->side] = 0;
        }
    }
}

// Where searching `depth` plies from here might leave POSQ, other than where it is: on any queen,
// or on the square where a new one was made.
INLINE Bitboard drift_below(const Position *position, int side, int depth)
{
    return (pieces_of(position, side, QUEEN) | promotion_squares(position, side, depth)) &
           ~square_set(position->royal_queen[side]);
}

// Whether drift_below() can find anything within one ply. Mostly it cannot.
INLINE bool may_drift_at_once(const Position *position)
{
    Bitboard found = 0;
    for (int side = WHITE; side <= BLACK; side++)
        found |= position->sides[side] &
                 ((position->kinds[QUEEN] & ~square_set(position->royal_queen[side])) |
                  (position->kinds[PAWN] & own_rank(side, 6)));
    return found;
}

// Turns what is known of POSQ on entering a node into what is known before each of its moves.
INLINE void allow_for_drift(ExactNode *node, int depth)
{
    if (depth > 1)
        settle_by_sorting(node);
    node->doubts[WHITE] |= drift_below(&node->position, WHITE, depth);
    node->doubts[BLACK] |= drift_below(&node->position, BLACK, depth);
}

#endif
