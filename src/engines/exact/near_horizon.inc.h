// Two plies from the horizon and out of check, most moves are refuted without being made: by a
// recapture, or by a reply that has served against an earlier one.
#ifndef ENGINES_EXACT_NEAR_HORIZON_INC_H
#define ENGINES_EXACT_NEAR_HORIZON_INC_H

#include "engines/exact/branching.inc.h"
#include "engines/exact/ordering.inc.h"
#include "engines/exact/recapture.inc.h"
#include "engines/exact/stock_reply.inc.h"

// A move that is refuted unmade is taken to be worth all that it might be.
INLINE void note_refuted(Branching *parent)
{
    parent->best = parent->alpha > parent->best ? parent->alpha : parent->best;
}

// Returns whether the node is done with. A move that is searched may bring a better stock reply.
static bool search_late_move(Branching *parent, const MoveOrder *order, StockReply *stock,
                             Move move, int kind)
{
    if ((order->merits.guarded & BIT(MOVE_TO(move))) &&
        recapture_refutes(parent->node, move, kind, parent->alpha)) {
        note_refuted(parent);
        return false;
    }
    if (search_move(parent, move, kind))
        return true;
    Worker *worker = parent->worker;
    Move killer = READ(worker->killers[1].newer);
    if (killer != stock->offered)
        stock_reply(stock, parent->node, killer, parent->alpha,
                    worker->engine->root_appraisal.control);
    stock->offered = killer;
    return false;
}

// The moves that were ranked come first, and the rest are sifted a bundle at a time.
static void search_near_horizon(Branching *parent, MoveOrder *order, Move tried)
{
    StockReply stock;
    stock.reply = stock.offered = NO_MOVE;
    while (order->next < order->ranked_end) {
        RankedMove next = take_best(order);
        if ((Move)next != tried &&
            search_late_move(parent, order, &stock, (Move)next, ranked_kind(next)))
            return;
    }
    while (order->rest.end > order->rest.all) {
        Bundle *bundle = --order->rest.end;
        for (Move sifted_by = NO_MOVE; bundle->targets;) {
            if (sifted_by != stock.reply) {
                sifted_by = stock.reply;
                bundle->targets = stock_sift(&stock, bundle);
                note_refuted(parent);
                continue;
            }
            Move move = move_in(bundle, pop_square(&bundle->targets));
            if (move != tried && search_late_move(parent, order, &stock, move, bundle->kind))
                return;
        }
    }
}

#endif
