// The free search: principal-variation search with a table, in whatever order is quickest. With the
// favoured side fixed, every leaf has one value, so this is plain minimax and order cannot matter.
#ifndef ENGINES_EXACT_TREE_INC_H
#define ENGINES_EXACT_TREE_INC_H

#include "engines/exact/frontier.inc.h"
#include "engines/exact/ordering.inc.h"
#include "engines/exact/sharing.h"
#include "engines/exact/stock_reply.inc.h"

typedef struct {
    Worker *worker;
    const ExactNode *node;
    uint64_t key;
    int depth;
    int alpha;
    int beta;
    int best; // -VALUE_BEYOND until a move has been searched
    Move best_move;
} Branching;

static int search_tree(Worker *worker, ExactNode *node, int depth, int alpha, int beta);

// Whether what is known of a node is all that this window asks.
INLINE bool settles(ExactEntryData known, Worker *worker, int depth, int alpha, int beta)
{
    if (known.depth != depth || (known.favoured != NOBODY && known.favoured != worker->favoured) ||
        (known.least < beta && known.most > alpha && known.least != known.most))
        return false;
    worker->doubt_uses += known.favoured != NOBODY;
    return true;
}

static int search_child(const Branching *parent, Move move, int kind, int alpha, int beta)
{
    Worker *worker = parent->worker;
    ExactNode child;
    descend(parent->node, move, kind, &child);
    worker->nodes++;
    // A look in the table would cost more here than it saves.
    if (parent->depth == 2 && beta - alpha == 1) {
        Move hint = NO_MOVE;
        return -search_frontier(worker, &child, 1, -beta, -alpha, &hint);
    }
    return -search_tree(worker, &child, parent->depth - 1, -beta, -alpha);
}

// Returns whether the node is done with.
INLINE bool search_move(Branching *parent, Move move, int kind)
{
    bool scouting = parent->best != -VALUE_BEYOND && parent->beta - parent->alpha > 1;
    int value = search_child(parent, move, kind, parent->alpha,
                             scouting ? parent->alpha + 1 : parent->beta);
    if (scouting && value > parent->alpha && value < parent->beta)
        value = search_child(parent, move, kind, value - 1, parent->beta);
    parent->best = value > parent->best ? value : parent->best;
    if (value > parent->alpha) {
        parent->alpha = value;
        parent->best_move = move;
    }
    return value >= parent->beta || parent->worker->stopped;
}

static void search_with_stock_reply(Branching *parent, MoveOrder *order, Move tried)
{
    StockReply stock;
    stock.reply = NO_MOVE;
    Move offered = NO_MOVE;
    for (RankedMove next; (next = next_in_order(order, tried));) {
        if (stock_refutes(&stock, parent->node, (Move)next, ranked_kind(next))) {
            parent->best = parent->alpha > parent->best ? parent->alpha : parent->best;
        } else if (search_move(parent, (Move)next, ranked_kind(next))) {
            return;
        } else if (READ(parent->worker->killers[1].newer) != offered) {
            offered = READ(parent->worker->killers[1].newer);
            stock_reply(&stock, parent->node, offered, parent->alpha);
        }
    }
}

static void search_alone(Branching *parent, MoveOrder *order, Move tried)
{
    for (RankedMove next; (next = next_in_order(order, tried));)
        if (search_move(parent, (Move)next, ranked_kind(next)))
            return;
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

// Every thread needs the first move's value before the others are worth starting on.
static void search_together(Branching *parent, MoveOrder *order, Move tried)
{
    for (RankedMove next; (next = next_in_order(order, tried));) {
        uint64_t task = task_of(parent->key, (Move)next);
        if (parent->best == -VALUE_BEYOND)
            announce_lead(parent->worker, parent->key, (Move)next);
        if (!claim_task(parent->worker, task) && parent->best != -VALUE_BEYOND) {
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

static int search_inner(Worker *worker, ExactNode *node, uint64_t key, int depth, int alpha,
                        int beta, Move *hint)
{
    allow_for_drift(node, depth);
    const Position *position = &node->position;
    Guard guard = guard_of(position, checkers_of(position, position->side));
    Branching parent = {worker, node, key, depth, alpha, beta, -VALUE_BEYOND, *hint};
    Move first = *hint == NO_MOVE && is_shared(worker, depth) ? announced_lead(worker, key) : *hint;
    if (first != NO_MOVE && !position_is_legal(position, first))
        first = NO_MOVE;
    if (first == NO_MOVE || !search_move(&parent, first, moving_kind(position, first))) {
        MoveOrder order;
        order_moves(worker, node, depth, beta, &guard, &order);
        if (depth == 2 && !guard.checkers)
            search_with_stock_reply(&parent, &order, first);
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
