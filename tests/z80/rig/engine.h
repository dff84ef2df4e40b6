// The compact engine as SDCC compiles it, asked about one position at a time.
#ifndef Z80_RIG_ENGINE_H
#define Z80_RIG_ENGINE_H

#include <stdint.h>

#include "notation/move_text.h"

typedef struct {
    char move[MOVE_TEXT_SIZE]; // as UCI spells it
    int score;
    uint64_t tstates; // from the call of the search to its return
    long deepest_stack;
} Z80Answer;

// `tstates_at` is NULL, or has a count for every address, to add the T-states spent there to.
Z80Answer z80_search(const char *fen, int depth, uint64_t *tstates_at);

#endif
