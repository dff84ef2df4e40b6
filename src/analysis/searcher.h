// The engines of both styles, in memory that is either fixed by the caller or allocated as each
// request asks. An engine is laid out by the first search that needs it, so that pages stay
// untouched until then. Searchers share nothing.
#ifndef ANALYSIS_SEARCHER_H
#define ANALYSIS_SEARCHER_H

#include "analysis/services.h"
#include "games/sargon/opponent.h"

enum { STYLE_COUNT = CHESS_STYLE_IMPROVED + 1, DEFAULT_MEGABYTES = 16, MAX_MEGABYTES = 65536 };

// A searcher in fixed memory heeds only the style.
typedef struct {
    ChessStyle style;
    int threads;   // 1 to MAX_THREADS
    int megabytes; // of the table, 1 to MAX_MEGABYTES
} EngineSetup;

typedef struct {
    void *memory;
    void *engine;  // NULL until it is laid out
    int megabytes; // that the table really has: fewer than asked for, if memory was short
} EngineMemory;

typedef struct {
    SearchServices services;
    bool is_fixed;
    EngineSetup setup; // that the allocated engine was made for; there is at most one
    EngineMemory styles[STYLE_COUNT];
} Searcher;

// A searcher that allocates, and must be released.
void searcher_init(Searcher *searcher, const SearchServices *services);
void searcher_release(Searcher *searcher);

// A searcher on one thread, with a table of `megabytes` for each style. `memory` is
// searcher_fixed_size() bytes, all zero and aligned as by malloc. `services` may be NULL.
size_t searcher_fixed_size(const int megabytes[STYLE_COUNT]);
void searcher_init_fixed(Searcher *searcher, const SearchServices *services,
                         const int megabytes[STYLE_COUNT], void *memory);

// Makes the next search independent of those before it.
void searcher_forget(Searcher *searcher);

// The Exact or the Improved that `setup` asks for, or NULL for want of memory.
void *searcher_engine(Searcher *searcher, const EngineSetup *setup);

#endif
