/* libsargon: SARGON, the chess program of 1978, as a library.
 *
 * A Sargon holds one game and all that is needed to search it. There is no global state, so any
 * number may be used at once, each by one thread at a time; only sargon_stop() may be called while
 * another thread is in the same one. Nothing is printed, and a call that fails changes nothing.
 *
 * Moves are text in UCI's form: "g1f3", "e1g1" for castling, "e7e8q" for a promotion.
 * Everything here keeps its meaning and layout in later releases. */
#ifndef SARGON_H
#define SARGON_H

#include <stdint.h>

#if defined(SARGON_BUILDING) && defined(_WIN32)
#define SARGON_API __declspec(dllexport)
#elif defined(SARGON_BUILDING)
#define SARGON_API __attribute__((visibility("default")))
#else
#define SARGON_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

enum { SARGON_FEN_SIZE = 96, SARGON_MAX_DEPTH = 64 };

typedef struct Sargon Sargon;

typedef enum {
    SARGON_OK,
    SARGON_BAD_INPUT, /* sargon_error() says why */
    SARGON_NO_MEMORY,
    SARGON_NO_MOVE /* checkmate or stalemate: see sargon_in_check() */
} SargonStatus;

typedef enum {
    SARGON_STYLE,   /* a SargonStyle; at first SARGON_STYLE_1978 */
    SARGON_THREADS, /* 1 to 64, on which 1978 answers do not depend; at first 1 */
    SARGON_HASH,    /* megabytes of table, 1 to 65536; at first 16 */
    SARGON_OWN_BOOK /* whether each side's first move comes from the book, 0 or 1; at first 1 */
} SargonOption;

typedef enum { SARGON_STYLE_1978, SARGON_STYLE_IMPROVED } SargonStyle;

typedef struct {
    char text[8];
} SargonMove;

typedef struct {
    SargonMove move;
    int depth;      /* the last that was finished */
    int centipawns; /* for the side to move, if `mate` is 0 */
    int mate;       /* moves until it mates; negative until it is mated; else 0 */
    int score_byte; /* the 1978 style's own score, 0 for a book move; else -1 */
    uint64_t nodes;
    int line_length;
    SargonMove line[SARGON_MAX_DEPTH + 1]; /* the expected play, from `move` on */
} SargonResult;

/* Such as "1.0.0". */
SARGON_API const char *sargon_version(void);

/* A game at the start position, or NULL for want of memory. The table is taken by the first search,
 * and is smaller than asked for if memory is short. */
SARGON_API Sargon *sargon_create(void);

/* NULL is allowed. */
SARGON_API void sargon_destroy(Sargon *sargon);

/* Why the last call that failed did so, in English. The text lasts as long as the library. */
SARGON_API const char *sargon_error(const Sargon *sargon);

SARGON_API SargonStatus sargon_set_option(Sargon *sargon, SargonOption option, int value);

/* Starts a new game from a FEN; NULL means the start position. */
SARGON_API SargonStatus sargon_set_position(Sargon *sargon, const char *fen);
SARGON_API void sargon_get_position(const Sargon *sargon, char fen[SARGON_FEN_SIZE]);
SARGON_API int sargon_in_check(const Sargon *sargon);

/* Returns how many legal moves there are, and stores up to `capacity` of them in no particular
 * order. 256 are enough for any position that a game can reach. */
SARGON_API int sargon_legal_moves(const Sargon *sargon, SargonMove *moves, int capacity);

/* Also takes standard algebraic notation, such as "Nf3". */
SARGON_API SargonStatus sargon_play(Sargon *sargon, const char *move);

/* Finds a move, and does not play it. It looks `depth` plies ahead, or for `milliseconds`,
 * whichever ends first; 0 is no limit. */
SARGON_API SargonStatus sargon_search(Sargon *sargon, int depth, int milliseconds,
                                      SargonResult *result);

/* Makes the search return at once with its best move so far. Any thread may call it, and so may a
 * signal handler. If the search has not yet begun, it applies to that one when it does; a change of
 * position cancels it. */
SARGON_API void sargon_stop(Sargon *sargon);

#ifdef __cplusplus
}
#endif

#endif
