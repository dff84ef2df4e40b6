// Futility: which quiet moves on the last ply are not worth making. The book makes them all.
#ifndef GAMES_SARGON_COMPACT_FUTILITY_H
#define GAMES_SARGON_COMPACT_FUTILITY_H

#include <stdbool.h>
#include <stdint.h>

#include "games/sargon/compact_board.h"

// Turns to the position on the board, where neither side is in check.
void compact_begin_futility(void);

// True only if a move in that position gives no check, and its VALM, negated to a score for the
// mover, is at most `best`. An illegal move may get either answer.
bool compact_is_futile(Spot from, Spot to, uint8_t best);

#endif
