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

static struct {
    Bitboard inner_diagonals[SQUARE_COUNT];
    Bitboard *on_diagonals[SQUARE_COUNT];
    Bitboard inner_line[ALONG_RANK + 1][SQUARE_COUNT];
    Bitboard on_line[ALONG_RANK + 1][SQUARE_COUNT][LINE_ENTRIES];
    Bitboard diagonal_entries[DIAGONAL_ENTRIES];
} slides;

INLINE Bitboard bishop_attacks(int square, Bitboard occupied)
{
    return slides
        .on_diagonals[square][__builtin_ia32_pext_di(occupied, slides.inner_diagonals[square])];
}

INLINE Bitboard straight_attacks(int square, int line, Bitboard occupied)
{
    return slides
        .on_line[line][square][__builtin_ia32_pext_di(occupied, slides.inner_line[line][square])];
}

INLINE Bitboard rook_attacks(int square, Bitboard occupied)
{
    return straight_attacks(square, ALONG_FILE, occupied) |
           straight_attacks(square, ALONG_RANK, occupied);
}

// PEXT numbers the subsets of `inner` in the order in which this counts through them.
static Bitboard *tabulate(Bitboard *entry, int square, Bitboard inner, int line, int other_line)
{
    Bitboard blockers = 0;
    do {
        *entry++ =
            line_attacks(square, line, blockers) | line_attacks(square, other_line, blockers);
        blockers = (blockers - inner) & inner;
    } while (blockers);
    return entry;
}

static void tabulate_slides(void)
{
    const Bitboard ends[] = {[ALONG_FILE] = RANK_SQUARES(0) | RANK_SQUARES(7),
                             [ALONG_RANK] = FILE_SQUARES(0) | FILE_SQUARES(7)};
    Bitboard *entry = slides.diagonal_entries;
    for (int square = 0; square < SQUARE_COUNT; square++) {
        Bitboard inner = OUTLOOKS.diagonals[square] & ~(ends[ALONG_FILE] | ends[ALONG_RANK]);
        slides.inner_diagonals[square] = inner;
        slides.on_diagonals[square] = entry;
        entry = tabulate(entry, square, inner, ALONG_RISING, ALONG_FALLING);
        for (int line = ALONG_FILE; line <= ALONG_RANK; line++) {
            inner = slides.inner_line[line][square] = OUTLOOKS.line[line][square] & ~ends[line];
            tabulate(slides.on_line[line][square], square, inner, line, line);
        }
    }
}

#endif
