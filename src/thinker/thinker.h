// SARGON as chess programs want it: either style behind one call, with memory, threads and a clock,
// several lines, and scores that mean the same in every position. Thinkers share nothing.
#ifndef THINKER_THINKER_H
#define THINKER_THINKER_H

#include <stdatomic.h>
#include <stddef.h>

#include "engines/board/search.h"
#include "thinker/game.h"
#include "thinker/time_plan.h"

enum { MAX_LEVEL = 6, DEFAULT_MEGABYTES = 16, MAX_MEGABYTES = 65536, NO_BYTE = -1 };

typedef enum { STYLE_1978, STYLE_IMPROVED } Style;

typedef struct {
    Style style;
    int threads;   // 1 to MAX_THREADS; the Improved style uses one
    int megabytes; // of the table, 1 to MAX_MEGABYTES
} Setup;

// Starts as all zero. Memory is taken by the first search that needs it.
typedef struct {
    Setup setup;
    int megabytes; // that the table really has: fewer than asked for, if memory was short
    void *memory;
    void *engine;
} Thinker;

// What was found about one move.
typedef struct {
    int rank;       // 1 for the move to play
    int depth;      // 0 if nothing was searched
    int deepest;    // the longest line looked at, or 0 if the style does not say
    int centipawns; // for the side to move
    int mate;       // moves until this line mates; negative until it is mated; else 0
    int byte;       // the 1978 score (see SCORE_LEVEL), or NO_BYTE
    uint64_t nodes;
    int64_t milliseconds;
    Line line; // empty if there is no legal move
} Finding;

// Other threads may set these during a search.
typedef struct {
    atomic_bool stop;
    atomic_bool pondering; // the time plan waits until this is cleared
} Signals;

// A limit of 0 is no limit.
typedef struct {
    Setup setup;
    int depth;
    int level; // a depth that only the clock's last resort cuts short
    int mate;  // moves within which to look for one
    uint64_t nodes;
    TimePlan time;
    int lines;            // how many of the best moves to report; 0 means 1
    const MoveList *only; // legal moves to choose among, or NULL for all
    bool use_book;
    bool move_only; // the line after the move is not wanted

    const Signals *signals;                                // may be NULL
    void (*report)(void *context, const Finding *finding); // hears each line; may be NULL
    void *context;
} Task;

// Finds the move to play. False if there was no memory to search with: the finding then has just
// some legal move.
bool thinker_search(Thinker *thinker, const Game *game, const Task *task, Finding *best);

// Makes the next search independent of those before it.
void thinker_forget(Thinker *thinker);
void thinker_release(Thinker *thinker);

static inline Move finding_move(const Finding *finding)
{
    return finding->line.length ? finding->line.moves[0] : NO_MOVE;
}

#endif
