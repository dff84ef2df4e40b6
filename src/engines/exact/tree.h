// The free search: principal-variation search with a table, in whatever order is quickest. With the
// favoured side fixed, every leaf has one value, so this is plain minimax and order cannot matter.
#ifndef ENGINES_EXACT_TREE_H
#define ENGINES_EXACT_TREE_H

#include "engines/exact/frontier.h"
#include "engines/exact/ordering.h"

static int search_tree(Worker *worker, Node *node, int depth, int alpha, int beta);

static int search_inner(Worker *worker, Node *node, int depth, int alpha, int beta, Move *hint)
{
    allow_for_drift(node, depth);
    const Position *position = &node->position;
    Guard guard = guard_of(position, checkers_of(position, position->side));
    RankedMoves ranked;
    ranked.count = 0;
    bool listed = false;
    int best = -VALUE_BEYOND;
    Move move = *hint;
    if (move && !position_is_legal(position, move))
        move = NO_MOVE;
    Move first = move;
    for (;; move = NO_MOVE) {
        if (!move) {
            if (!listed)
                rank_moves(worker, node, depth, &guard, first, &ranked);
            listed = true;
            if (!ranked.count)
                break;
            move = pick_best(&ranked);
        }
        int kind = moving_kind(position, move);
        Node child;
        descend(node, move, kind, &child);
        worker->nodes++;
        int value;
        if (best == -VALUE_BEYOND || beta - alpha == 1)
            value = -search_tree(worker, &child, depth - 1, -beta, -alpha);
        else {
            value = -search_tree(worker, &child, depth - 1, -alpha - 1, -alpha);
            if (value > alpha && value < beta) {
                descend(node, move, kind, &child);
                value = -search_tree(worker, &child, depth - 1, -beta, -value + 1);
            }
        }
        if (worker->stopped)
            return 0;
        best = value > best ? value : best;
        if (value > alpha) {
            alpha = value;
            *hint = move;
        }
        if (value >= beta) {
            remember_cutoff(worker, node, depth, move);
            break;
        }
    }
    if (best == -VALUE_BEYOND)
        return guard.checkers ? -VALUE_MATE : VALUE_STALEMATE;
    return best;
}

static int search_tree(Worker *worker, Node *node, int depth, int alpha, int beta)
{
    if (must_stop(worker))
        return 0;
    const Table *table = &worker->engine->table;
    uint64_t key = node_key(table, node, worker->full_depth - depth);
    uint64_t doubt_uses = worker->doubt_uses;
    Finding known;
    if (table_find(table, key, &known) && known.depth == depth &&
        (known.favoured == NOBODY || known.favoured == worker->favoured)) {
        if (known.least >= beta || known.most <= alpha || known.least == known.most) {
            worker->doubt_uses += known.favoured != NOBODY;
            return known.most <= alpha ? known.most : known.least;
        }
    }

    Move hint = known.move;
    int value = depth <= 1 ? search_frontier(worker, node, depth, alpha, beta, &hint)
                           : search_inner(worker, node, depth, alpha, beta, &hint);
    if (worker->stopped)
        return 0;
    Finding found = {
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
