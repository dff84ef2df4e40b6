// A position's 64-bit key, made afresh from its bitboards: with so few words that is as quick as
// keeping a key up to date, and needs no table of random numbers.
#ifndef ENGINES_BOARD_HASH_H
#define ENGINES_BOARD_HASH_H

#include "engines/board/position.h"

// One-to-one, and every bit of the word reaches every bit of the result.
INLINE uint64_t scramble(uint64_t word, uint64_t odd_factor)
{
    word = (word ^ word >> 32) * odd_factor;
    word = (word ^ word >> 29) * odd_factor;
    return word ^ word >> 32;
}

// The pieces, and two more words of whatever else the caller tells positions apart by.
INLINE uint64_t hash_position(const Position *position, uint64_t first, uint64_t second)
{
    const Bitboard *kinds = position->kinds;
    return scramble(kinds[PAWN] | kinds[BISHOP] | kinds[QUEEN], 0x9E3779B97F4A7C15) +
           scramble(kinds[KNIGHT] | kinds[BISHOP] | kinds[KING], 0xD1B54A32D192ED03) +
           scramble(kinds[ROOK] | kinds[QUEEN] | kinds[KING], 0xAEF17502108EF2D9) +
           scramble(position->sides[WHITE], 0xDB4F0B9175AE2165) +
           scramble(first, 0x8CB92BA72F3D8DD7) + scramble(second, 0xC13FA9A902A6328F);
}

#endif
