// Sets of squares, one bit each from a1 (bit 0) to h8, and the squares that each piece attacks.
// The tables are small constants, so there is nothing to set up and little to keep in the cache.
#ifndef ENGINES_BOARD_BITBOARD_H
#define ENGINES_BOARD_BITBOARD_H

#include <stdbool.h>
#include <stdint.h>

#include "games/sargon/chess.h"

// For the small steps of an inner loop, whose constant arguments should fold away. Under a
// sanitizer that would take minutes to compile.
#if defined __OPTIMIZE_SIZE__ || defined SANITIZED
#define INLINE static inline
#else
#define INLINE static inline __attribute__((always_inline))
#endif

typedef uint64_t Bitboard;

#define BIT(square)        ((Bitboard)1 << (square))
#define ALL_SQUARES        (~(Bitboard)0)
#define FILE_SQUARES(file) ((Bitboard)0x0101010101010101 << (file))
#define RANK_SQUARES(rank) ((Bitboard)0xFF << 8 * (rank))
#define DARK_SQUARES       ((Bitboard)0xAA55AA55AA55AA55)

enum { ALONG_FILE, ALONG_RANK, ALONG_RISING, ALONG_FALLING, LINE_COUNT };

// What is seen from each square of an empty board. No set holds that square itself. Side by side,
// the tables are all reached from one address.
typedef struct {
    Bitboard line[LINE_COUNT][SQUARE_COUNT];
    Bitboard straights[SQUARE_COUNT];
    Bitboard diagonals[SQUARE_COUNT];
    Bitboard knight[SQUARE_COUNT];
    Bitboard king[SQUARE_COUNT];
    Bitboard pawn[2][SQUARE_COUNT];
    const Bitboard *slides_across[SQUARE_COUNT]; // by the six inner squares of a rank or diagonal
    const Bitboard *slides_up[SQUARE_COUNT];     // the same for the file
    Bitboard file_gatherer[SQUARE_COUNT];
} Outlooks;

extern const Outlooks OUTLOOKS;

// Tables about two squares need only how far apart they are: ranks in one nibble, files in the
// other.
#define OFFSET_INDEX(files, ranks) (16 * ((ranks) + 7) + (files) + 7)

enum { OFFSET_COUNT = OFFSET_INDEX(7, 7) + 1 };

// The squares between two, as if the first were a1 and the board wrapped round.
extern const Bitboard GAPS[OFFSET_COUNT];

INLINE unsigned offset_index(int from, int to)
{
    return (unsigned)(OFFSET_INDEX(0, 0) + to + (to & ~7) - from - (from & ~7));
}

INLINE int count_squares(Bitboard set)
{
    return __builtin_popcountll(set);
}

INLINE bool several(Bitboard set)
{
    return (set & (set - 1)) != 0;
}

INLINE int first_square(Bitboard set)
{
    return __builtin_ctzll(set);
}

INLINE int last_square(Bitboard set)
{
    return 63 - __builtin_clzll(set);
}

INLINE int pop_square(Bitboard *set)
{
    int square = first_square(*set);
    *set &= *set - 1;
    return square;
}

// Empty for NO_SQUARE.
INLINE Bitboard square_set(int square)
{
    return (Bitboard)(square != NO_SQUARE) << (square & 63);
}

// The rank as `side` counts it, 0 being its own back rank.
INLINE Bitboard own_rank(int side, int rank)
{
    return RANK_SQUARES(side == WHITE ? rank : 7 - rank);
}

INLINE Bitboard step_forward(int side, Bitboard set)
{
    return side == WHITE ? set << 8 : set >> 8;
}

INLINE Bitboard step_east(Bitboard set)
{
    return (set & ~FILE_SQUARES(7)) << 1;
}

INLINE Bitboard step_west(Bitboard set)
{
    return (set & ~FILE_SQUARES(0)) >> 1;
}

INLINE Bitboard pawn_attacks(int side, Bitboard pawns)
{
    Bitboard ahead = step_forward(side, pawns);
    return step_east(ahead) | step_west(ahead);
}

// A multiplication gathers the line's six inner squares into an index. The table has the attacks
// for that index on all parallel lines, and the line picks its own.
INLINE Bitboard line_attacks(int square, int line, Bitboard occupied)
{
    Bitboard squares = OUTLOOKS.line[line][square];
    Bitboard gatherer = line == ALONG_FILE ? OUTLOOKS.file_gatherer[square] : FILE_SQUARES(1);
    const Bitboard *slides =
        (line == ALONG_FILE ? OUTLOOKS.slides_up : OUTLOOKS.slides_across)[square];
    return slides[(occupied & squares) * gatherer >> 58] & squares;
}

// A file may bring a quicker way to these two.
#ifdef OWN_SLIDES
INLINE Bitboard bishop_attacks(int square, Bitboard occupied);
INLINE Bitboard rook_attacks(int square, Bitboard occupied);
#else
INLINE Bitboard bishop_attacks(int square, Bitboard occupied)
{
    return line_attacks(square, ALONG_RISING, occupied) |
           line_attacks(square, ALONG_FALLING, occupied);
}

INLINE Bitboard rook_attacks(int square, Bitboard occupied)
{
    return line_attacks(square, ALONG_FILE, occupied) | line_attacks(square, ALONG_RANK, occupied);
}
#endif

// For any kind but the pawn.
INLINE Bitboard piece_attacks(int kind, int square, Bitboard occupied)
{
    switch (kind) {
    case KNIGHT:
        return OUTLOOKS.knight[square];
    case BISHOP:
        return bishop_attacks(square, occupied);
    case ROOK:
        return rook_attacks(square, occupied);
    case QUEEN:
        return bishop_attacks(square, occupied) | rook_attacks(square, occupied);
    default:
        return OUTLOOKS.king[square];
    }
}

// The line that two squares share, without the squares themselves. They must share one.
INLINE Bitboard line_through(int a, int b)
{
    const Bitboard(*lines)[SQUARE_COUNT] = OUTLOOKS.line;
    return (lines[0][a] & lines[0][b]) | (lines[1][a] & lines[1][b]) | (lines[2][a] & lines[2][b]) |
           (lines[3][a] & lines[3][b]);
}

// Empty if the two share no line.
INLINE Bitboard squares_between(int a, int b)
{
    Bitboard gap = GAPS[offset_index(a, b)];
    return gap << a | gap >> (-a & 63);
}

#endif
