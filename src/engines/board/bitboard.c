// The tables of attacks, worked out by the compiler.
#include "engines/board/bitboard.h"

#define EIGHT(entry, ...)                                                                          \
    entry(0, __VA_ARGS__), entry(1, __VA_ARGS__), entry(2, __VA_ARGS__), entry(3, __VA_ARGS__),    \
        entry(4, __VA_ARGS__), entry(5, __VA_ARGS__), entry(6, __VA_ARGS__), entry(7, __VA_ARGS__)

// A macro cannot call itself, so each level of a table has its own way to count to eight.
#define EIGHT_ROWS(row, ...)                                                                       \
    row(0, __VA_ARGS__), row(1, __VA_ARGS__), row(2, __VA_ARGS__), row(3, __VA_ARGS__),            \
        row(4, __VA_ARGS__), row(5, __VA_ARGS__), row(6, __VA_ARGS__), row(7, __VA_ARGS__)

// A slider at place p of a line of eight. Subtracting the nearest piece below it from the pieces
// above borrows across just the squares that it attacks.
#define ABOVE(p, pieces)         ((pieces)&0xFEU << (p))
#define NEAREST_BELOW(p, pieces) (1U << (31 - __builtin_clz(((pieces) & ((1U << (p)) - 1)) | 1)))
#define SLIDE(p, pieces)         ((ABOVE(p, pieces) ^ (ABOVE(p, pieces) - NEAREST_BELOW(p, pieces))) & 0xFF)

// A line's eight bits as whole files, or as whole ranks.
#define AS_FILES(bits) (FILE_SQUARES(0) * (bits))
#define AS_RANKS(bits)                                                                             \
    (0xFF * ((((bits)&0x7F) * (Bitboard)0x0002040810204081 & FILE_SQUARES(0)) |                    \
             (Bitboard)((bits) >> 7) << 56))

#define SLIDE_ENTRY(low, high, p, spread) spread(SLIDE(p, 16 * (high) + 2 * (low)))
#define SLIDE_ROW(high, p, spread)        EIGHT(SLIDE_ENTRY, high, p, spread)
#define SLIDES_AT(p, spread)                                                                       \
    {                                                                                              \
        EIGHT_ROWS(SLIDE_ROW, p, spread)                                                           \
    }
#define SLIDES(spread)                                                                             \
    {                                                                                              \
        SLIDES_AT(0, spread), SLIDES_AT(1, spread), SLIDES_AT(2, spread), SLIDES_AT(3, spread),    \
            SLIDES_AT(4, spread), SLIDES_AT(5, spread), SLIDES_AT(6, spread), SLIDES_AT(7, spread) \
    }

static const Bitboard SLIDES_ACROSS[8][64] = SLIDES(AS_FILES);
static const Bitboard SLIDES_UP[8][64] = SLIDES(AS_RANKS);

// A set moved up the board by a number of ranks, which may be negative.
#define RAISED(set, ranks)                                                                         \
    ((Bitboard)(set) << 8 * ((ranks) > 0) * (ranks) >> -8 * ((ranks) < 0) * (ranks))

#define FILE_AT(s)    FILE_SQUARES(FILE_OF(s))
#define RANK_AT(s)    RANK_SQUARES(RANK_OF(s))
#define RISING_AT(s)  RAISED(0x8040201008040201, RANK_OF(s) - FILE_OF(s))
#define FALLING_AT(s) RAISED(0x0102040810204080, RANK_OF(s) + FILE_OF(s) - 7)

// The squares some files or ranks to either side of s.
#define FILES_OFF(s, n)                                                                            \
    (FILE_SQUARES(0) * ((1U << FILE_OF(s) << (n) | 1U << FILE_OF(s) >> (n)) & 0xFF))
#define RANKS_OFF(s, n) (RANK_AT(s) << 8 * (n) | RANK_AT(s) >> 8 * (n))

#define FILE_LINE(s)    (FILE_AT(s) ^ BIT(s))
#define RANK_LINE(s)    (RANK_AT(s) ^ BIT(s))
#define RISING_LINE(s)  (RISING_AT(s) ^ BIT(s))
#define FALLING_LINE(s) (FALLING_AT(s) ^ BIT(s))
#define STRAIGHTS(s)    (FILE_AT(s) ^ RANK_AT(s))
#define DIAGONALS(s)    (RISING_AT(s) ^ FALLING_AT(s))
#define JUMPS(s)        ((FILES_OFF(s, 1) & RANKS_OFF(s, 2)) | (FILES_OFF(s, 2) & RANKS_OFF(s, 1)))
#define STEPS(s)        (((FILE_AT(s) | FILES_OFF(s, 1)) & (RANK_AT(s) | RANKS_OFF(s, 1))) ^ BIT(s))
#define WHITE_PAWN(s)   (FILES_OFF(s, 1) & RANK_AT(s) << 8)
#define BLACK_PAWN(s)   (FILES_OFF(s, 1) & RANK_AT(s) >> 8)
#define ACROSS(s)       SLIDES_ACROSS[FILE_OF(s)]
#define UP(s)           SLIDES_UP[RANK_OF(s)]
#define GATHERER(s)     ((Bitboard)0x0004081020408000 >> FILE_OF(s))

#define BOARD_ENTRY(file, rank, entry) entry(SQUARE(file, rank))
#define BOARD_ROW(rank, entry)         EIGHT(BOARD_ENTRY, rank, entry)
#define BOARD(entry)                                                                               \
    {                                                                                              \
        EIGHT_ROWS(BOARD_ROW, entry)                                                               \
    }

_Alignas(64) const Outlooks OUTLOOKS = {
    .line = {BOARD(FILE_LINE), BOARD(RANK_LINE), BOARD(RISING_LINE), BOARD(FALLING_LINE)},
    .straights = BOARD(STRAIGHTS),
    .diagonals = BOARD(DIAGONALS),
    .knight = BOARD(JUMPS),
    .king = BOARD(STEPS),
    .pawn = {BOARD(WHITE_PAWN), BOARD(BLACK_PAWN)},
    .slides_across = BOARD(ACROSS),
    .slides_up = BOARD(UP),
    .file_gatherer = BOARD(GATHERER),
};

#define PASSED(n, distance, step) ((n) < (distance) ? BIT((n) * (step)&63) : 0)
#define ALL_PASSED(...)                                                                            \
    (PASSED(1, __VA_ARGS__) | PASSED(2, __VA_ARGS__) | PASSED(3, __VA_ARGS__) |                    \
     PASSED(4, __VA_ARGS__) | PASSED(5, __VA_ARGS__) | PASSED(6, __VA_ARGS__))
#define GAP(distance, files, ranks)                                                                \
    [OFFSET_INDEX((files) * (distance), (ranks) * (distance))] =                                   \
        ALL_PASSED(distance, SQUARE(files, ranks))
#define GAPS_ALONG(...)                                                                            \
    GAP(2, __VA_ARGS__), GAP(3, __VA_ARGS__), GAP(4, __VA_ARGS__), GAP(5, __VA_ARGS__),            \
        GAP(6, __VA_ARGS__), GAP(7, __VA_ARGS__)

const Bitboard GAPS[OFFSET_COUNT] = {
    GAPS_ALONG(1, 0),  GAPS_ALONG(1, 1),   GAPS_ALONG(0, 1),  GAPS_ALONG(-1, 1),
    GAPS_ALONG(-1, 0), GAPS_ALONG(-1, -1), GAPS_ALONG(0, -1), GAPS_ALONG(1, -1),
};
