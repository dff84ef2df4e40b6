// The order in which the compact engine tries the moves on top of its stack, from `first` on.
#ifndef GAMES_SARGON_COMPACT_ORDER_H
#define GAMES_SARGON_COMPACT_ORDER_H

#include <stdbool.h>
#include <stdint.h>

#include "games/sargon/compact_moves.h"

// SORTM: the book's order, at the price of an evaluation for each move. Illegal ones are dropped.
void compact_sort_by_value(CompactMove *first, bool in_check);

// A guess that costs none: even or winning captures, the ply's killers, other captures, the rest.
void compact_sort_by_guess(uint8_t ply, CompactMove *first);

// Tells of a move, now unmade, that was the best so far at its ply. It often is so again.
void compact_note_killer(uint8_t ply, const CompactMove *move);

#endif
