// The fast exact engine: the move and score of the 1978 FNDMOV, at any depth. An answer depends on
// the position and the request alone, never on earlier searches, table size or threads.
#ifndef ENGINES_EXACT_EXACT_H
#define ENGINES_EXACT_EXACT_H

#include <stddef.h>

#include "engines/board/position.h"
#include "engines/board/search.h"

typedef struct Exact Exact;

typedef struct {
    int depth;            // PLYMAX, 1 to MAX_DEPTH
    const MoveList *only; // the root moves to choose among, or NULL for all
    bool want_line;       // costs a little more time
    SearchHooks hooks;
} ExactRequest;

typedef struct {
    Move move;     // NO_MOVE if there is none
    uint8_t score; // see SCORE_LEVEL
    uint64_t nodes;
    Line line; // the expected play from `move` on, to the depth searched or the game's end
} ExactResult;

// The bytes that an engine needs with a table of `table_bytes`.
size_t exact_size(size_t table_bytes, int threads);

// Lays an engine out in `memory`: exact_size() bytes, all zero, which stay the caller's.
Exact *exact_create(void *memory, size_t table_bytes, int threads);

typedef enum { PORTABLE_CODE, BMI2_CODE, PEXT_CODE } KernelRank;

// Passes over the code for newer processors than that, so that tests can compare them all.
void exact_use_kernel(Exact *engine, KernelRank rank);

// False if it was stopped: the result then holds a legal move, the best so far. The book is not
// consulted.
bool exact_search(Exact *engine, const Position *root, const ExactRequest *request,
                  ExactResult *result);

// BOOK: the move for the start position or for one move after it, else NO_MOVE. As White, the low
// bit of `chance` picks between the two.
Move exact_book_move(const Position *position, unsigned chance);

#endif
