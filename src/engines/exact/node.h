// A position inside the tree. Values are for the side to move, 0 being level with the root: the
// book's score byte less 128.
#ifndef ENGINES_EXACT_NODE_H
#define ENGINES_EXACT_NODE_H

#include "engines/exact/points.inc.h"

enum { VALUE_MATE = SCORE_MATE - SCORE_LEVEL, VALUE_STALEMATE = 0, VALUE_BEYOND = VALUE_MATE + 1 };

typedef struct {
    Position position;
    Bitboard doubts[2];   // other squares that each side's POSQ may have drifted to: see drift.h
    int gain;             // the material of the side to move, less MV0
    int8_t opening_plies; // to go before a move is made with MOVENO at 7
    bool expects_none;    // of its moves to reach beta, since its parent expects a cutoff
    Move last_move;
} ExactNode;

// In half pawns.
INLINE int material_won(int taken, Move move)
{
    return 2 * (worth_of(taken) + (MOVE_PROMOTION(move) ? worth_of(QUEEN) - worth_of(PAWN) : 0));
}

INLINE void descend(const ExactNode *node, Move move, int kind, ExactNode *child)
{
    int side = node->position.side;
    *child = *node;
    int taken = play_candidate(&child->position, move, kind);
    child->gain = -node->gain - material_won(taken, move);
    child->last_move = move;
    // Moving or taking a queen writes POSQ, whatever it was.
    if (kind == QUEEN)
        child->doubts[side] = 0;
    if (taken == QUEEN)
        child->doubts[!side] = 0;
    child->opening_plies--;
}

INLINE int moving_kind(const Position *position, Move move)
{
    return kind_at(position, MOVE_FROM(move));
}

#endif
