// The free search: principal-variation search with a table, in whatever order is quickest. With the
// favoured side fixed, every leaf has one value, so this is plain minimax and order cannot matter.
#ifndef ENGINES_EXACT_TREE_INC_H
#define ENGINES_EXACT_TREE_INC_H

#include "engines/exact/near_horizon.inc.h"
#include "engines/exact/sharing.h"

// Looking for every child in the table pays only far from the horizon, and once there are enough
// moves behind it to have been made in another order.
enum { LOOK_AHEAD_DEPTH = 5, LOOK_AHEAD_PLY = 2 };

// Whether what is known of a node is all that this window asks.
INLINE bool settles(ExactEntryData known, Worker *worker, int depth, int alpha, int beta)
{
    if (known.depth != depth || (known.favoured != NOBODY && known.favoured != worker->favoured) ||
        (known.least < beta && known.most > alpha && known.least != known.most))
        return false;
    worker->doubt_uses += known.favoured != NOBODY;
    return true;
}

INLINE uint64_t child_key(const Branching *parent, Move move, int kind)
{
    const Worker *worker = parent->worker;
    ExactNode child;
    descend(parent->node, move, kind, &child);
    return node_key(&worker->engine->table, &child, worker->full_depth - parent->depth + 1);
}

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

static bool cut_off_elsewhere(Branching *parent)
{
    ExactEntryData known;
    if (!table_find(&parent->worker->engine->table, parent->key, &known) ||
        known.least < parent->beta ||
        !settles(known, parent->worker, parent->depth, parent->alpha, parent->beta))
        return false;
    parent->best = (int)known.least;
    parent->best_move = known.move;
    return true;
}

// A move that another thread has is put off, except the first few: see moves_together().
static void search_together(Branching *parent, MoveOrder *order, Move tried)
{
    int taken = tried != NO_MOVE;
    for (RankedMove next; (next = next_in_order(order, tried)); taken++) {
        uint64_t task = task_of(parent->key, (Move)next);
        if (taken == 0)
            announce_lead(parent->worker, parent->key, (Move)next);
        if (!claim_task(parent->worker, task) && taken >= moves_together(parent->depth)) {
            put_off(order, next);
            continue;
        }
        bool done = search_move(parent, (Move)next, ranked_kind(next));
        release_task(parent->worker, task);
        if (done || cut_off_elsewhere(parent))
            return;
    }
    take_up_again(order);
    search_alone(parent, order, tried);
}

// A move to a position that is known to be bad enough for the other side, or NO_MOVE.
static Move known_refutation(const Branching *parent)
{
    const Position *position = &parent->node->position;
    MoveList list;
    position_legal_moves(position, &list);
    for (int i = 0; i < list.count; i++) {
        Move move = list.moves[i];
        int kind = moving_kind(position, move);
        ExactEntryData known;
        if (move == plain_move(kind, MOVE_FROM(move), MOVE_TO(move)) &&
            table_find(&parent->worker->engine->table, child_key(parent, move, kind), &known) &&
            known.depth == parent->depth - 1 && known.most <= -parent->beta)
            return move;
    }
    return NO_MOVE;
}

// The move to search before any are listed, or NO_MOVE. The node's `best_move` is the table's hint.
INLINE Move first_guess(const Branching *parent)
{
    bool looks_ahead = parent->depth >= LOOK_AHEAD_DEPTH &&
                       parent->worker->full_depth - parent->depth >= LOOK_AHEAD_PLY;
    Move guess = looks_ahead ? known_refutation(parent) : NO_MOVE;
    if (guess == NO_MOVE)
        guess = parent->best_move;
    if (guess == NO_MOVE && is_shared(parent->worker, parent->depth))
        guess = announced_lead(parent->worker, parent->key);
    return guess != NO_MOVE && position_is_legal(&parent->node->position, guess) ? guess : NO_MOVE;
}

static int search_inner(Worker *worker, ExactNode *node, uint64_t key, int depth, int alpha,
                        int beta, Move *hint)
{
    allow_for_drift(node, depth);
    const Position *position = &node->position;
    Guard guard = guard_of(position, checkers_of(position, position->side));
    Branching parent = {worker, node, key, depth, alpha, beta, -VALUE_BEYOND, *hint};
    Move first = first_guess(&parent);
    if (first == NO_MOVE || !search_move(&parent, first, moving_kind(position, first))) {
        MoveOrder order;
        order_moves(worker, node, depth, beta, &guard, &order);
        if (depth == 2 && !guard.checkers)
            search_near_horizon(&parent, &order, first);
        else if (is_shared(worker, depth))
            search_together(&parent, &order, first);
        else
            search_alone(&parent, &order, first);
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
