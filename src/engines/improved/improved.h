// The Improved style: SARGON's evaluation, enlarged and fitted, behind a modern search that knows
// the whole laws of chess. It learns from one search for the next. On one thread, an answer depends
// on the requests since improved_forget() and on the table's size, and on nothing else but a stop.
#ifndef ENGINES_IMPROVED_IMPROVED_H
#define ENGINES_IMPROVED_IMPROVED_H

#include <stddef.h>

#include "engines/board/position.h"
#include "engines/board/search.h"
#include "engines/improved/oversight.h"

typedef struct Improved Improved;

typedef struct {
    Move move;      // NO_MOVE if there is none
    int score;      // centipawns for the side to move; beyond 30,000 either way for a mate
    int mate;       // moves until it mates, negative until it is mated, 0 if no mate is ahead
    int depth;      // the last depth that was finished, or 0
    int deepest;    // the longest line looked at, in plies
    int rank;       // 1 for the best line, 2 for the next ...
    int difficulty; // the percentage of the usual time that the choice seems to deserve
    uint64_t nodes;
    Line line; // the expected play from `move` on
} ImprovedResult;

// Hears each line of each finished depth, best first. To answer false ends the search there.
typedef bool ImprovedReport(void *context, const ImprovedResult *result);

typedef struct {
    int depth;      // it deepens step by step up to this, 1 to MAX_DEPTH
    uint64_t nodes; // and stops after this many; 0 for no limit
    int lines;      // how many of the best moves get a score and a line; 0 means 1

    const MoveList *only; // the root moves to choose among, or NULL for all

    // position_key() of the game's positions before the root, oldest first. The last 100 suffice.
    const uint64_t *history;
    int history_length;

    // The answer is to depend on this request alone: neither on earlier ones, nor on the size of a
    // table of a megabyte or more. It is made on one thread, and later searches learn nothing
    // from it.
    bool afresh;
    Oversight oversight; // only for a search that is afresh

    SearchHooks hooks;
    ImprovedReport *report; // is given hooks.context; may be NULL
} ImprovedRequest;

// The bytes that an engine needs with a table of `table_bytes`, and 1 to MAX_THREADS threads.
size_t improved_size(size_t table_bytes, int threads);

// Lays an engine out in `memory`: improved_size() bytes, all zero, which stay the caller's.
Improved *improved_create(void *memory, size_t table_bytes, int threads);

// Makes the engine as new, for another game.
void improved_forget(Improved *engine);

// The result is the best line. A mate in five moves or fewer is the shortest there is, and ends the
// deepening. False if it was stopped in the middle of a depth: the result then holds a legal move,
// the best so far. The book is not consulted.
bool improved_search(Improved *engine, const Position *root, const ImprovedRequest *request,
                     ImprovedResult *result);

#endif
