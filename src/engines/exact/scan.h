// The order in which the book looks outward from a square (DIRECT): north-west, north-east,
// south-west, south-east, north, south, east, west, each from near to far, and then the knights.
// Bitboards find pieces all at once; this puts them back in order where a quirk depends on it.
#ifndef ENGINES_EXACT_SCAN_H
#define ENGINES_EXACT_SCAN_H

#include "engines/board/bitboard.h"

// By offset: eight times the direction, plus the distance. The knights' eight places follow at
// KNIGHT_PLACES.
extern const uint8_t SCAN_PLACES[OFFSET_COUNT];

enum { KNIGHT_PLACES = 64 };

INLINE int scan_place(int centre, int square)
{
    return SCAN_PLACES[offset_index(centre, square)];
}

INLINE int scan_direction(int place)
{
    return place >> 3;
}

INLINE int pop_in_scan_order(Bitboard *set, int centre)
{
    Bitboard others = *set;
    int first = pop_square(&others);
    while (others) {
        int square = pop_square(&others);
        if (scan_place(centre, square) < scan_place(centre, first))
            first = square;
    }
    *set ^= BIT(first);
    return first;
}

#endif
