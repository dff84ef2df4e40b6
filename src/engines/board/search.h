// What a search takes from its caller and gives back, in either style. The engines have no clock,
// heap or threads of their own.
#ifndef ENGINES_BOARD_SEARCH_H
#define ENGINES_BOARD_SEARCH_H

#include <stdbool.h>
#include <stdint.h>

#include "games/sargon/chess.h"

enum { MAX_DEPTH = 64, MAX_THREADS = 64, CACHE_LINE = 64 };

typedef void SearchJob(void *data, int worker);

typedef struct {
    // Asked every few thousand nodes, on the caller's thread only. May be NULL.
    bool (*should_stop)(void *context, uint64_t nodes);
    // Runs job(data, 0) on this thread and job(data, 1 ... count - 1) on others, and returns when
    // all have. A thread that cannot be started may be left out. NULL means one thread.
    void (*run_together)(void *context, SearchJob *job, void *data, int count);
    void *context;
} SearchHooks;

typedef struct {
    int length;
    Move moves[MAX_DEPTH + 1];
} Line;

#endif
