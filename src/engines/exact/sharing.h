// How threads share a search. All of them search the whole tree, through one table; but a thread
// puts off any move that another is busy with, and mostly finds its value in the table when it
// comes back. Nothing here can change a value: a lost or mistaken mark only costs time.
#ifndef ENGINES_EXACT_SHARING_H
#define ENGINES_EXACT_SHARING_H

#include "engines/exact/worker.h"

// Below this, a move takes less time than it does to tell another core about it.
enum { LEAST_SHARED_DEPTH = 4 };

// Far from the horizon, threads stay together for a node's first few moves, since one of those
// most likely refutes it, and part further down.
enum { FAR_DEPTH = LEAST_SHARED_DEPTH + 1, FAR_MOVES_TOGETHER = 3 };

INLINE int moves_together(int depth)
{
    return depth >= FAR_DEPTH ? FAR_MOVES_TOGETHER : 1;
}

INLINE bool is_shared(const Worker *worker, int depth)
{
    return depth >= LEAST_SHARED_DEPTH && worker->engine->thread_count > 1;
}

// Threads that answer alike meet more of each other's positions in the table.
INLINE Killers *killers_for(Worker *worker, int depth)
{
    bool shared = depth >= LEAST_SHARED_DEPTH - 1;
    return shared ? &worker->engine->killers[depth] : &worker->killers[depth];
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

// False if another thread has it.
INLINE bool claim_task(const Worker *worker, uint64_t task)
{
    if (is_claimed(worker, task))
        return false;
    WRITE(*task_slot(worker, task), task);
    return true;
}

INLINE void release_task(const Worker *worker, uint64_t task)
{
    WRITE(*task_slot(worker, task), 0);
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
