// The computer's side on a modern host: the fast engines in the caller's memory, and the caller's
// way of staying alive while they think. A rulebook's `choose` and `hint` use it.
#ifndef SHELL_RECORD_OPPONENT_H
#define SHELL_RECORD_OPPONENT_H

#include <stddef.h>

#include "games/cube/opponent.h"
#include "games/sargon/opponent.h"
#include "machine/machine.h"

typedef struct {
    void *memory; // opponent_size() bytes, all zero at first, aligned as by malloc

    // Asked every millisecond or so, as machine_poll() is. Any answer but THINK_ON ends the search
    // with the best legal move so far. May be NULL.
    PollAnswer (*poll)(void *context);
    void *context;
} Opponent;

size_t opponent_size(void);

// The tables that the flows take. They keep the pointer to `opponent`.
void opponent_for_chess(const Opponent *opponent, ChessOpponent *table);
void opponent_for_cube(const Opponent *opponent, CubeOpponent *table);

// Level 4's move for either side.
uint8_t opponent_perfect_cube_move(const Opponent *opponent, const Cube *game);

#endif
