// Where a Z80 program spent its T-states, by the symbols that `sdcc --debug` leaves.
#ifndef BENCH_Z80_PROFILE_H
#define BENCH_Z80_PROFILE_H

#include "z80/linked.h"

// Prints the costliest functions, then the costliest lines. A callee's time is its own.
void profile_print(const Linked *program, const uint64_t *tstates_at);

#endif
