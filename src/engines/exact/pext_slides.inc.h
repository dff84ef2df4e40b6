// The sliders' attacks by PEXT, which gathers the squares that can block them into an index in one
// step. This takes the place of the two functions in bitboard.h, so it comes before any other
// header.
#ifndef ENGINES_EXACT_PEXT_SLIDES_INC_H
#define ENGINES_EXACT_PEXT_SLIDES_INC_H

#define OWN_SLIDES
#include "engines/board/bitboard.h"

// A bishop has 5 to 9 inner squares, and a line at most 6. A rook's two lines together would take
// eight times the memory, and be no quicker.
enum { DIAGONAL_ENTRIES = 5248, LINE_ENTRIES = 64 };

static const struct {
    Bitboard inner_diagonals[SQUARE_COUNT];
    const Bitboard *on_diagonals[SQUARE_COUNT];
    Bitboard inner_line[ALONG_RANK + 1][SQUARE_COUNT];
    Bitboard on_line[ALONG_RANK + 1][SQUARE_COUNT][LINE_ENTRIES];
    Bitboard diagonal_entries[DIAGONAL_ENTRIES];
} SLIDES = {
#include "slides.h" // from tools/slides.c
};

INLINE Bitboard bishop_attacks(int square, Bitboard occupied)
{
    return SLIDES
        .on_diagonals[square][__builtin_ia32_pext_di(occupied, SLIDES.inner_diagonals[square])];
}

INLINE Bitboard straight_attacks(int square, int line, Bitboard occupied)
{
    return SLIDES
        .on_line[line][square][__builtin_ia32_pext_di(occupied, SLIDES.inner_line[line][square])];
}

INLINE Bitboard rook_attacks(int square, Bitboard occupied)
{
    return straight_attacks(square, ALONG_FILE, occupied) |
           straight_attacks(square, ALONG_RANK, occupied);
}

#endif
