// Asks one function of the games' code, as SDCC compiles it. A probe is a small CP/M program from
// programs/, whose main() takes the question from variables and leaves the answer in others.
#ifndef Z80_RIG_PROBE_H
#define Z80_RIG_PROBE_H

#include <stddef.h>

#include "z80/rig/cpm.h"

// Stops at main(), with the variables ready to be set.
Cpm *probe_open(const char *program);

void probe_set(Cpm *probe, const char *variable, const void *bytes, size_t length);

// Runs to the end, and returns the T-states from the call of `function` to its return.
// `tstates_at` is NULL, or has a count for every address, to add the T-states spent there to.
uint64_t probe_run(Cpm *probe, const char *function, uint64_t *tstates_at);

uint8_t probe_byte(const Cpm *probe, const char *variable);
uint16_t probe_word(const Cpm *probe, const char *variable);

#endif
