// How threads share a search. All of them search the whole tree, through one table; but a thread
// puts off any move that another has claimed, and comes back when that claim is released: mostly to
// find the value in the table. Nothing here can change a value: a lost or mistaken mark only costs
// time.
#ifndef ENGINES_EXACT_SHARING_H
#define ENGINES_EXACT_SHARING_H

#include "engines/exact/worker.h"

// Below this, a move takes less time than it does to tell another core about it.
enum { LEAST_SHARED_DEPTH = 4 };

// A move that this many answers have not refuted may well decide its node, and make all work on the
// later ones vain. So it is released early, and the other threads come to help.
enum { MOVES_BEFORE_HELP = 2 };

INLINE bool is_shared(const Worker *worker, int depth)
{
    return depth >= LEAST_SHARED_DEPTH && worker->engine->thread_count > 1;
}

// Threads that answer alike meet more of each other's positions in the table.
INLINE Killers *killers_for(Worker *worker, int depth)
{
    return depth >= LEAST_SHARED_DEPTH ? &worker->engine->killers[depth] : &worker->killers[depth];
}

INLINE uint64_t task_of(uint64_t key, Move move)
{
    return scramble(key + move, 0x9FB21C651E98DF25) | 1;
}

INLINE _Atomic uint64_t *task_slot(const Worker *worker, uint64_t task)
{
    return &worker->engine->busy[(task >> 32) % BUSY_SLOTS];
}

INLINE bool is_claimed(const Worker *worker, uint64_t task)
{
    return READ(*task_slot(worker, task)) == task;
}

// For a move of a node with `depth` plies to go. False if another thread has it.
INLINE bool claim_task(Worker *worker, int depth, uint64_t task)
{
    if (is_claimed(worker, task))
        return false;
    WRITE(*task_slot(worker, task), task);
    worker->claims[depth] = task;
    return true;
}

// The claim that this thread holds at that depth, if any.
INLINE void release_task(Worker *worker, int depth)
{
    if (worker->claims[depth])
        WRITE(*task_slot(worker, worker->claims[depth]), 0);
    worker->claims[depth] = 0;
}

// A thread that joins another in a node should open with the same move. One refutation is enough,
// and a second would be a whole subtree searched for nothing.
INLINE void announce_lead(const Worker *worker, uint64_t key, Move move)
{
    WRITE(*task_slot(worker, key), key << 16 | move);
}

INLINE Move announced_lead(const Worker *worker, uint64_t key)
{
    uint64_t word = READ(*task_slot(worker, key));
    return (word ^ key << 16) <= UINT16_MAX ? (Move)word : NO_MOVE;
}

#endif
