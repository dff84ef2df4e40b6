// A node that several threads are in at once: see sharing.h.
#ifndef ENGINES_EXACT_TOGETHER_INC_H
#define ENGINES_EXACT_TOGETHER_INC_H

#include "engines/exact/branching.inc.h"
#include "engines/exact/ordering.inc.h"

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

// search_move(), keeping the other threads in the picture.
static bool search_in_view(Branching *parent, RankedMove move)
{
    Worker *worker = parent->worker;
    if (parent->searched == 0)
        announce_lead(worker, parent->key, (Move)move);
    if (parent->searched >= MOVES_BEFORE_HELP)
        release_task(worker, parent->depth + 1);
    bool done = search_move(parent, (Move)move, ranked_kind(move));
    release_task(worker, parent->depth);
    return done || cut_off_elsewhere(parent);
}

// Returns whether the node is done with.
static bool take_up_released(Branching *parent, MoveOrder *order)
{
    for (int i = order->put_off - 1; i >= 0; i--)
        if (!is_claimed(parent->worker, task_of(parent->key, (Move)order->moves[i])) &&
            search_in_view(parent, take_up(order, i)))
            return true;
    return false;
}

// Puts off any move but the node's first that another thread has. Returns whether the node is done
// with; if not, those moves are left in `order`.
static bool search_together(Branching *parent, MoveOrder *order, Move tried)
{
    for (RankedMove next; (next = next_in_order(order, tried));) {
        uint64_t task = task_of(parent->key, (Move)next);
        if (!claim_task(parent->worker, parent->depth, task) && parent->searched > 0)
            put_off(order, next);
        else if (search_in_view(parent, next) || take_up_released(parent, order))
            return true;
    }
    take_up_all(order);
    return false;
}

#endif
