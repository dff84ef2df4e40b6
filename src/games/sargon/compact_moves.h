// The compact engine's move generator, and its stack of move lists (MLIST).
#ifndef GAMES_SARGON_COMPACT_MOVES_H
#define GAMES_SARGON_COMPACT_MOVES_H

#include <stdbool.h>
#include <stdint.h>

#include "games/sargon/compact_board.h"

typedef struct {
    Spot from;     // MLFRP
    Spot to;       // MLTOP
    uint8_t value; // MLVAL: lower ones are tried first
} CompactMove;

// Level 6 holds seven lists at once. This gives each over 280 moves, where no position from a game
// is known to have more than 218.
#define COMPACT_STACK_MOVES 2048

extern CompactMove compact_stack[COMPACT_STACK_MOVES];
extern CompactMove *compact_stack_end; // MLNXT

// GENMOV: pushes the moves of the side to move in the book's order, each with a value of 1. Some
// may leave the king in check. False if the stack cannot hold them all.
bool compact_generate(bool in_check);

// The move as chess.h spells it. It has not been made yet.
Move compact_spell(const CompactMove *move);

#endif
