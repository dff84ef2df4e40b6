// The 1978 search, reached as the game reaches it, so that the tests and the benchmark can put
// positions to the very program that the page carries.
#ifndef SHELL_GAMES_SARGON_PROBE_H
#define SHELL_GAMES_SARGON_PROBE_H

#include <stdint.h>

// Returns the move and the score, as in "e2e4 128", or what is wrong with the FEN. The text is good
// until the next call. `engine_memory` is as for an Opponent.
__attribute__((visibility("default"))) const char *probe_search(void *engine_memory,
                                                                const char *fen, uint8_t depth);

#endif
