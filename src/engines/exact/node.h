// A position inside the tree. Values are for the side to move, 0 being level with the root: the
// book's score byte less 128.
#ifndef ENGINES_EXACT_NODE_H
#define ENGINES_EXACT_NODE_H

#include "engines/exact/points.h"

enum { VALUE_MATE = SCORE_MATE - SCORE_LEVEL, VALUE_STALEMATE = 0, VALUE_BEYOND = VALUE_MATE + 1 };

typedef struct {
    Position position;
    Bitboard doubts[2]; // other squares that each side's POSQ may have drifted to: see drift.h
    int gain;           // the material of the side to move, less MV0
    Move last_move;
} Node;

// In half pawns.
INLINE int material_won(const Position *position, Move move, int kind)
{
    int to = MOVE_TO(move);
    int victim = kind == PAWN && to == position->en_passant ? PAWN : kind_at(position, to);
    return 2 * (worth_of(victim) + (MOVE_PROMOTION(move) ? worth_of(QUEEN) - worth_of(PAWN) : 0));
}

INLINE void descend(const Node *node, Move move, int kind, Node *child)
{
    const Position *position = &node->position;
    int side = position->side;
    *child = *node;
    child->gain = -node->gain - material_won(position, move, kind);
    child->last_move = move;
    // Moving or taking a queen writes POSQ, whatever it was.
    child->doubts[side] = kind == QUEEN ? 0 : node->doubts[side];
    child->doubts[!side] = position->kinds[QUEEN] & BIT(MOVE_TO(move)) ? 0 : node->doubts[!side];
    play_candidate(&child->position, move, kind);
}

INLINE int moving_kind(const Position *position, Move move)
{
    return kind_at(position, MOVE_FROM(move));
}

#endif
