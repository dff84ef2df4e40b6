// The table of outlooks, worked out by the compiler.
#include "engines/board/bitboard.h"

// A set moved up the board by a number of ranks, which may be negative.
#define RAISED(set, ranks)                                                                         \
    ((Bitboard)(set) << 8 * ((ranks) > 0) * (ranks) >> -8 * ((ranks) < 0) * (ranks))

#define FILE_AT(s)    FILE_SQUARES(FILE_OF(s))
#define RANK_AT(s)    RANK_SQUARES(RANK_OF(s))
#define RISING_AT(s)  RAISED(0x8040201008040201, RANK_OF(s) - FILE_OF(s))
#define FALLING_AT(s) RAISED(0x0102040810204080, RANK_OF(s) + FILE_OF(s) - 7)

#define LINES(s, part)                                                                             \
    {                                                                                              \
        FILE_AT(s) & (part), RANK_AT(s) & (part), RISING_AT(s) & (part), FALLING_AT(s) & (part)    \
    }

// The squares some files or ranks to either side of s.
#define FILES_OFF(s, n)                                                                            \
    (FILE_SQUARES(0) * ((1U << FILE_OF(s) << (n) | 1U << FILE_OF(s) >> (n)) & 0xFF))
#define RANKS_OFF(s, n) (RANK_AT(s) << 8 * (n) | RANK_AT(s) >> 8 * (n))

#define OUTLOOK(s)                                                                                 \
    {                                                                                              \
        .below = LINES(s, BIT(s) - 1), .above = LINES(s, ALL_SQUARES << 1 << (s)),                 \
        .line = LINES(s, ~BIT(s)), .straights = FILE_AT(s) ^ RANK_AT(s),                           \
        .diagonals = RISING_AT(s) ^ FALLING_AT(s),                                                 \
        .knight = (FILES_OFF(s, 1) & RANKS_OFF(s, 2)) | (FILES_OFF(s, 2) & RANKS_OFF(s, 1)),       \
        .king = ((FILE_AT(s) | FILES_OFF(s, 1)) & (RANK_AT(s) | RANKS_OFF(s, 1))) ^ BIT(s),        \
    }

#define RANK_OF_OUTLOOKS(s)                                                                        \
    OUTLOOK(s), OUTLOOK((s) + 1), OUTLOOK((s) + 2), OUTLOOK((s) + 3), OUTLOOK((s) + 4),            \
        OUTLOOK((s) + 5), OUTLOOK((s) + 6), OUTLOOK((s) + 7)

_Alignas(64) const Outlook OUTLOOKS[SQUARE_COUNT] = {
    RANK_OF_OUTLOOKS(0),  RANK_OF_OUTLOOKS(8),  RANK_OF_OUTLOOKS(16), RANK_OF_OUTLOOKS(24),
    RANK_OF_OUTLOOKS(32), RANK_OF_OUTLOOKS(40), RANK_OF_OUTLOOKS(48), RANK_OF_OUTLOOKS(56),
};
