// Far from the horizon, a move searched in vain costs so much that it pays to look ahead for one
// that will cut the node off. What is found only decides the order.
#ifndef ENGINES_EXACT_FORESIGHT_INC_H
#define ENGINES_EXACT_FORESIGHT_INC_H

#include "engines/exact/together.inc.h"

// The table can know a child only once there are enough moves behind it to be made in another
// order.
enum { LOOK_UP_DEPTH = 5, LOOK_UP_PLY = 2 };

// With few pieces the tree grows so slowly that a shorter search is hardly a cheaper one.
enum { GLANCE_DEPTH = 6, GLANCE_PIECES = 4, GLANCE_SHORTER_BY = 2 };

// A move to a position that is known to be bad enough for the other side, or NO_MOVE. The buckets
// are all fetched from memory first, side by side.
static Move known_refutation(const Branching *parent)
{
    const Position *position = &parent->node->position;
    const ExactTable *table = &parent->worker->engine->table;
    MoveList list;
    uint64_t keys[MAX_MOVES];
    position_legal_moves(position, &list);
    for (int i = 0; i < list.count; i++) {
        keys[i] = child_key(parent, list.moves[i], moving_kind(position, list.moves[i]));
        __builtin_prefetch(bucket_for(table, keys[i]));
    }
    for (int i = 0; i < list.count; i++) {
        Move move = list.moves[i];
        ExactEntryData known;
        if (table_find(table, keys[i], &known) && known.depth == parent->depth - 1 &&
            known.most <= -parent->beta &&
            move == plain_move(moving_kind(position, move), MOVE_FROM(move), MOVE_TO(move)))
            return move;
    }
    return NO_MOVE;
}

// The move to search before any are listed, or NO_MOVE. The node's `best_move` is the table's hint.
INLINE Move first_guess(const Branching *parent)
{
    bool looks_up =
        parent->depth >= LOOK_UP_DEPTH && parent->worker->full_depth - parent->depth >= LOOK_UP_PLY;
    Move guess = looks_up ? known_refutation(parent) : NO_MOVE;
    if (guess == NO_MOVE)
        guess = parent->best_move;
    if (guess == NO_MOVE && is_shared(parent->worker, parent->depth))
        guess = announced_lead(parent->worker, parent->key);
    return guess != NO_MOVE && position_is_legal(&parent->node->position, guess) ? guess : NO_MOVE;
}

INLINE bool glancing_pays(const Branching *parent)
{
    const Position *position = &parent->node->position;
    Bitboard pieces = occupied_squares(position) ^ position->kinds[PAWN] ^ position->kinds[KING];
    return parent->depth >= GLANCE_DEPTH && parent->expects_cutoff &&
           count_squares(pieces) >= GLANCE_PIECES;
}

// Whether the move would have cut the node off in the pass before this one.
static bool good_at_a_glance(const Branching *parent, RankedMove move)
{
    Worker *worker = parent->worker;
    Branching shorter = *parent;
    shorter.depth -= GLANCE_SHORTER_BY;
    uint64_t doubt_uses = worker->doubt_uses;
    worker->full_depth -= GLANCE_SHORTER_BY;
    int value = search_child(&shorter, (Move)move, ranked_kind(move), parent->alpha, parent->beta);
    worker->full_depth += GLANCE_SHORTER_BY;
    worker->doubt_uses = doubt_uses;
    return value >= parent->beta;
}

// After the node's first move, searches only those that are good at a glance.
// Returns whether the node is done with; if not, the others are left in `order`. Nodes this deep
// are so few that search_in_view() costs a lone thread next to nothing.
static bool search_promising(Branching *parent, MoveOrder *order, Move tried)
{
    for (RankedMove next; (next = next_in_order(order, tried));) {
        if (parent->searched > 0 && !good_at_a_glance(parent, next))
            put_off(order, next);
        else if (search_in_view(parent, next))
            return true;
    }
    take_up_all(order);
    parent->expects_cutoff = false;
    return false;
}

#endif
