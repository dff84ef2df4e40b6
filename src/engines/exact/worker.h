// One thread's part in a search, and what all the threads share.
#ifndef ENGINES_EXACT_WORKER_H
#define ENGINES_EXACT_WORKER_H

#include "engines/exact/exact.h"
#include "engines/exact/table.h"

typedef struct Worker Worker;

// The inner loops, which are compiled once for each kind of processor.
typedef struct {
    // The value of `node` with `depth` plies to go; outside the window, a bound on it.
    int (*search)(Worker *worker, ExactNode *node, int depth, int alpha, int beta);
    // The value, for the side that moved, of the leaf that `move` leads to.
    int (*evaluate)(Worker *worker, const ExactNode *node, Move move, int alpha, int beta);
} Kernel;

extern const Kernel PORTABLE_KERNEL, BMI2_KERNEL, PEXT_KERNEL;

// The best that this processor can run, up to `most`.
const Kernel *usable_kernel(KernelRank most);

enum { BUSY_SLOTS = 1024 };

// The last two moves that cut a node off with as many plies to go.
typedef struct {
    _Atomic Move newer;
    _Atomic Move older;
} Killers;

struct Exact {
    const Kernel *kernel;
    ExactTable table;
    uint64_t bucket_capacity;
    int thread_count;
    Worker *workers;

    const ExactRequest *request;
    const Position *root;
    Appraisal root_appraisal; // MV0 and BC0
    _Atomic bool over;        // some thread has the answer, or the caller wants none

    // See sharing.h.
    _Alignas(CACHE_LINE) _Atomic uint64_t busy[BUSY_SLOTS];
    Killers killers[MAX_DEPTH];
};

struct Worker {
    _Alignas(CACHE_LINE) Exact *engine;
    uint64_t nodes;
    uint64_t next_poll;
    _Atomic uint64_t published_nodes;

    uint64_t doubt_uses; // how often a doubt about POSQ has made a difference
    int favoured;        // the side that gets the benefit of such a doubt
    int full_depth;

    uint64_t claims[MAX_DEPTH + 1]; // by depth: see sharing.h

    Line line;
    int value; // at the root
    Move best; // so far
    bool finished;
    bool stopped; // values mean nothing from here on

    // Hints for ordering moves, which cannot change a value.
    Killers killers[MAX_DEPTH];
    Move replies[2][SQUARE_COUNT * SQUARE_COUNT]; // on the last ply, by the move before
    int16_t history[2][SQUARE_COUNT * SQUARE_COUNT];
};

void worker_poll(Worker *worker);

INLINE bool must_stop(Worker *worker)
{
    if (worker->nodes >= worker->next_poll)
        worker_poll(worker);
    return worker->stopped;
}

INLINE void add_killer(Killers *killers, Move move)
{
    Move newer = READ(killers->newer);
    if (newer != move) {
        WRITE(killers->older, newer);
        WRITE(killers->newer, move);
    }
}

INLINE int from_and_to(Move move)
{
    return move & (SQUARE_COUNT * SQUARE_COUNT - 1);
}

#endif
