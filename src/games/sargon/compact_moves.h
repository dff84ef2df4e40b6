// The compact engine's move generator, and its stack of move lists (MLIST).
#ifndef GAMES_SARGON_COMPACT_MOVES_H
#define GAMES_SARGON_COMPACT_MOVES_H

#include <stdbool.h>
#include <stdint.h>

#include "games/sargon/compact_board.h"

typedef struct {
    Spot from; // MLFRP
    Spot to;   // MLTOP
} CompactMove;

// No board gives a longer list: a man has at most 27 moves, and at most 16 end on one spot, so
// there are no more than 27 for each of 23 men, or 16 for each of the 40 spots that 24 men leave.
#define COMPACT_LIST_MOVES 640

// Level 6 holds seven lists at once. This gives each over 280 moves, where no position from a game
// is known to have more than 218.
#define COMPACT_STACK_MOVES 2048

extern CompactMove compact_stack[COMPACT_STACK_MOVES];
extern CompactMove *compact_stack_end; // MLNXT

// GENMOV: pushes the moves of the side to move in the book's order. Some may leave the king in
// check. False if the stack cannot hold them all.
bool compact_generate(bool in_check);

// The move as chess.h spells it. It has not been made yet.
Move compact_spell(const CompactMove *move);

#endif
