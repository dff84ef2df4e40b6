// The computer's side on a modern host: the fast engines in the caller's memory, and the caller's
// way of staying alive while they think. A rulebook's `choose` and `hint` use it.
#ifndef SHELL_RECORD_OPPONENT_H
#define SHELL_RECORD_OPPONENT_H

#include <stddef.h>

#include "machine/machine.h"

typedef struct {
    void *memory; // opponent_size() bytes, all zero at first, aligned as by malloc

    // Asked every millisecond or so, as machine_poll() is. Any answer but THINK_ON ends the search
    // with the best legal move so far. May be NULL.
    Patience (*poll)(void *context);
    void *context;
} Opponent;

size_t opponent_size(void);

#endif
