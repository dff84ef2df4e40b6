// The order in which an inner node tries its moves. Any order gives the same value.
#ifndef ENGINES_EXACT_ORDERING_H
#define ENGINES_EXACT_ORDERING_H

#include "engines/exact/leaf.h"

// A move under its merit, so that the greater number is the move to try first.
typedef int32_t RankedMove;

typedef struct {
    int count;
    RankedMove moves[MAX_MOVES];
} RankedMoves;

enum {
    MERIT_UNIT = 1 << 16,
    MERIT_GOOD_CAPTURE = 20000,
    MERIT_KILLER = 10000,
    HISTORY_LIMIT = 4096
};

INLINE int merit_of(const Worker *worker, const Node *node, int depth, Move move, int kind,
                    Bitboard guarded)
{
    const Position *position = &node->position;
    int won = material_won(position, move, kind);
    int risked = guarded & BIT(MOVE_TO(move)) ? 2 * worth_of(kind) : 0;
    if (won && won >= risked)
        return MERIT_GOOD_CAPTURE + 64 * won - 32 * risked - kind;
    if (move == worker->killers[depth][0])
        return MERIT_KILLER + 2;
    if (move == worker->replies[0][from_and_to(node->last_move)])
        return MERIT_KILLER + 1;
    if (move == worker->killers[depth][1])
        return MERIT_KILLER;
    return worker->history[position->side][from_and_to(move)] + 64 * (won - risked);
}

// Every legal move of the book's (no under-promotions) but `tried`.
static void rank_moves(Worker *worker, const Node *node, int depth, const Guard *guard, Move tried,
                       RankedMoves *ranked)
{
    const Position *position = &node->position;
    Pins none;
    none.pinned = 0;
    Bitboard guarded = map_attacks(position, &none, !position->side).once;
    ranked->count = 0;
    for (Bitboard pieces = position->sides[position->side]; pieces;) {
        int from = pop_square(&pieces);
        int kind = kind_at(position, from);
        Bitboard targets = candidate_targets(position, kind, from);
        for (targets = safe_targets(position, guard, kind, from, targets); targets;) {
            Move move = plain_move(kind, from, pop_square(&targets));
            int merit = merit_of(worker, node, depth, move, kind, guarded);
            ranked->moves[ranked->count] = merit * MERIT_UNIT + move;
            ranked->count += move != tried;
        }
    }
}

INLINE Move pick_best(RankedMoves *ranked)
{
    int best = 0;
    for (int i = 1; i < ranked->count; i++)
        best = ranked->moves[i] > ranked->moves[best] ? i : best;
    Move move = (Move)ranked->moves[best];
    ranked->moves[best] = ranked->moves[--ranked->count];
    return move;
}

INLINE void remember_cutoff(Worker *worker, const Node *node, int depth, Move move)
{
    if (occupied_squares(&node->position) & BIT(MOVE_TO(move)))
        return;
    Move *killers = worker->killers[depth];
    if (killers[0] != move) {
        killers[1] = killers[0];
        killers[0] = move;
    }
    worker->replies[0][from_and_to(node->last_move)] = move;
    int16_t *history = &worker->history[node->position.side][from_and_to(move)];
    *history = (int16_t)(*history + (HISTORY_LIMIT - *history) / 32);
}

#endif
