// Sets of squares, one bit each from a1 (bit 0) to h8.
#ifndef ENGINES_BOARD_BITBOARD_H
#define ENGINES_BOARD_BITBOARD_H

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t Bitboard;

#endif
