// The free search: principal-variation search with a table, in whatever order is quickest. With the
// favoured side fixed, every leaf has one value, so this is plain minimax and order cannot matter.
#ifndef ENGINES_EXACT_TREE_INC_H
#define ENGINES_EXACT_TREE_INC_H

#include "engines/exact/foresight.inc.h"
#include "engines/exact/near_horizon.inc.h"

// Once one move has failed, most likely all will. So each one's bucket is fetched from memory while
// the one before it is searched.
static void search_alone(Branching *parent, MoveOrder *order, Move tried)
{
    enum { CACHED_BUCKETS = 1 << 13 }; // a table of no more stays in the cache anyway
    const ExactTable *table = &parent->worker->engine->table;
    RankedMove next = next_in_order(order, tried);
    if (!next || search_move(parent, (Move)next, ranked_kind(next)))
        return;
    for (next = next_in_order(order, tried); next;) {
        RankedMove move = next;
        next = next_in_order(order, tried);
        if (next && parent->depth > 2 && table->bucket_count > CACHED_BUCKETS)
            __builtin_prefetch(bucket_for(table, child_key(parent, (Move)next, ranked_kind(next))));
        if (search_move(parent, (Move)move, ranked_kind(move)))
            return;
    }
}

// Each way of searching takes up the moves that the one before it has left.
INLINE void search_moves(Branching *parent, MoveOrder *order, Move tried)
{
    if (glancing_pays(parent) && search_promising(parent, order, tried))
        return;
    if (is_shared(parent->worker, parent->depth) && search_together(parent, order, tried))
        return;
    search_alone(parent, order, tried);
}

static int search_inner(Worker *worker, ExactNode *node, uint64_t key, int depth, int alpha,
                        int beta, Move *hint)
{
    allow_for_drift(node, depth);
    const Position *position = &node->position;
    Guard guard = guard_of(position, checkers_of(position, position->side));
    Branching parent = {
        .worker = worker,
        .node = node,
        .key = key,
        .depth = depth,
        .alpha = alpha,
        .beta = beta,
        .best = -VALUE_BEYOND,
        .best_move = *hint,
        .expects_cutoff = !node->expects_none && beta - alpha == 1,
    };
    Move first = first_guess(&parent);
    if (first == NO_MOVE || !search_move(&parent, first, moving_kind(position, first))) {
        MoveOrder order;
        order_moves(worker, node, depth, beta, &guard, &order);
        if (depth == 2 && !guard.checkers)
            search_near_horizon(&parent, &order, first);
        else
            search_moves(&parent, &order, first);
    }
    if (parent.best == -VALUE_BEYOND)
        return guard.checkers ? -VALUE_MATE : VALUE_STALEMATE;
    if (parent.best >= beta)
        remember_cutoff(worker, node, depth, parent.best_move);
    *hint = parent.best_move;
    return parent.best;
}

static int search_tree(Worker *worker, ExactNode *node, int depth, int alpha, int beta)
{
    if (must_stop(worker))
        return 0;
    const ExactTable *table = &worker->engine->table;
    uint64_t key = node_key(table, node, worker->full_depth - depth);
    ExactEntryData known;
    if (table_find(table, key, &known) && settles(known, worker, depth, alpha, beta))
        return known.most <= alpha ? known.most : known.least;

    // The last pass saw this node at its horizon, where a check is worth less than it is now.
    bool stale = known.depth < depth && depth <= 3 && beta - alpha == 1;
    Move hint = stale ? NO_MOVE : known.move;
    uint64_t doubt_uses = worker->doubt_uses;
    int value = depth <= 1 ? search_frontier(worker, node, depth, alpha, beta, &hint)
                           : search_inner(worker, node, key, depth, alpha, beta, &hint);
    if (worker->stopped)
        return 0;
    ExactEntryData found = {
        .move = hint,
        .least = (int8_t)(value > alpha ? value : -VALUE_MATE),
        .most = (int8_t)(value < beta ? value : VALUE_MATE),
        .depth = (uint8_t)depth,
        .favoured = (uint8_t)(worker->doubt_uses == doubt_uses ? NOBODY : worker->favoured),
    };
    table_store(table, key, found);
    return value;
}

#endif
