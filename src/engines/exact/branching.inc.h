// An inner node while its moves are searched, and the search of one of them.
#ifndef ENGINES_EXACT_BRANCHING_INC_H
#define ENGINES_EXACT_BRANCHING_INC_H

#include "engines/exact/frontier.inc.h"

typedef struct {
    Worker *worker;
    const ExactNode *node;
    uint64_t key;
    int depth;
    int alpha;
    int beta;
    int best; // -VALUE_BEYOND until a move has been searched
    Move best_move;
    bool expects_cutoff; // a guess, which only affects the order
    int searched;        // moves so far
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

INLINE uint64_t child_key(const Branching *parent, Move move, int kind)
{
    const Worker *worker = parent->worker;
    ExactNode child;
    descend(parent->node, move, kind, &child);
    return node_key(&worker->engine->table, &child, worker->full_depth - parent->depth + 1);
}

static int search_child(const Branching *parent, Move move, int kind, int alpha, int beta)
{
    Worker *worker = parent->worker;
    ExactNode child;
    descend(parent->node, move, kind, &child);
    child.expects_none = parent->expects_cutoff;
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
    parent->searched++;
    parent->best = value > parent->best ? value : parent->best;
    if (value > parent->alpha) {
        parent->alpha = value;
        parent->best_move = move;
    }
    return value >= parent->beta || parent->worker->stopped;
}

#endif
