// The terms of the evaluation, and the one table that says what each is worth. A position's score
// is the sum of the weights, each as often as its term applies to White, less the same for Black.
// As the sum is linear, bench/tuning/fit_weights.c can fit the table to games. Terms overlap, so no
// one weight is the whole worth of anything.
#ifndef ENGINES_IMPROVED_WEIGHTS_H
#define ENGINES_IMPROVED_WEIGHTS_H

#include <stdint.h>

// Each term's name, and the rows and columns of its weights. Kinds of piece go from the pawn up, or
// from the knight where a pawn has no part, and a pawn's ranks from its side's second.
// clang-format off
#define EACH_TERM(TERM)                                                                            \
    TERM(MATERIAL, 1, 5)                                                                           \
    TERM(TEMPO, 1, 1)                                                                              \
    /* SARGON's. Exchanges are for the side that has moved, then for the side to move. */          \
    TERM(BOARD_CONTROL, 1, 1)                                                                      \
    TERM(LOSES_EXCHANGE, 1, 2)                                                                     \
    TERM(WORST_LOSS, 1, 2)            /* for each pawn's worth */                                  \
    TERM(SECOND_LOSS, 1, 2)                                                                        \
    TERM(PINNED, 1, 2)                /* a pawn, a piece */                                        \
    /* By rank, and by files from the edge. */                                                     \
    TERM(PAWN_SQUARE, 8, 4)                                                                        \
    TERM(KNIGHT_SQUARE, 8, 4)                                                                      \
    TERM(BISHOP_SQUARE, 8, 4)                                                                      \
    TERM(ROOK_SQUARE, 8, 4)                                                                        \
    TERM(QUEEN_SQUARE, 8, 4)                                                                       \
    TERM(KING_SQUARE, 8, 4)                                                                        \
    /* Pawns. */                                                                                   \
    TERM(DOUBLED, 1, 1)                                                                            \
    TERM(ISOLATED, 1, 2)              /* facing a pawn, on an open file */                         \
    TERM(BACKWARD, 1, 2)                                                                           \
    TERM(PHALANX, 1, 6)                                                                            \
    TERM(CHAINED, 1, 6)                                                                            \
    TERM(CANDIDATE, 1, 6)                                                                          \
    TERM(PASSED, 1, 6)                                                                             \
    TERM(PASSED_BLOCKED, 1, 6)                                                                     \
    TERM(PASSED_SAFE_STEP, 1, 6)                                                                   \
    TERM(PASSED_SAFE_PATH, 1, 6)                                                                   \
    TERM(PASSED_OWN_KING, 1, 6)       /* for each step that the king is away */                    \
    TERM(PASSED_ENEMY_KING, 1, 6)                                                                  \
    TERM(PASSED_SUPPORTED, 1, 1)                                                                   \
    TERM(UNSTOPPABLE, 1, 1)                                                                        \
    /* Pieces. Mobility is by the safe squares reached, which a queen counts in pairs. */          \
    TERM(MOBILITY, 4, 14)                                                                          \
    TERM(WITH_PAWNS, 1, 4)            /* for each pawn of its side beyond five */                  \
    TERM(FROM_OWN_KING, 1, 4)                                                                      \
    TERM(FROM_ENEMY_KING, 1, 4)                                                                    \
    TERM(OUTPOST, 1, 2)                                                                            \
    TERM(BEHIND_PAWN, 1, 2)                                                                        \
    TERM(BISHOP_PAIR, 1, 1)                                                                        \
    TERM(BISHOP_PAWNS, 1, 2)          /* on its colour: all, those that are blocked */             \
    TERM(ROOK_FILE, 1, 2)             /* half open, open */                                        \
    TERM(QUEEN_SCREENED, 1, 1)                                                                     \
    TERM(SPACE, 1, 1)                                                                              \
    TERM(DENIED, 1, 1)                                                                             \
    /* Threats, by the piece that is attacked. */                                                  \
    TERM(PAWN_THREAT, 1, 4)                                                                        \
    TERM(MINOR_THREAT, 1, 5)                                                                       \
    TERM(ROOK_THREAT, 1, 5)                                                                        \
    TERM(KING_THREAT, 1, 1)                                                                        \
    TERM(PUSH_THREAT, 1, 1)                                                                        \
    TERM(QUEEN_CHASE, 1, 2)           /* a safe move that attacks her: a knight's, a slider's */   \
    /* The king. A file is its own, the one nearer the edge, or the one nearer the centre. */      \
    TERM(SHELTER, 3, 5)               /* by how far ahead the pawn is; the last is for none */     \
    TERM(STORM, 3, 5)                                                                              \
    TERM(STORM_BLOCKED, 1, 1)                                                                      \
    TERM(KING_EXPOSURE, 1, 1)                                                                      \
    TERM(KING_WITHOUT_PAWNS, 1, 1)                                                                 \
    TERM(CASTLING_RIGHT, 1, 1)                                                                     \
    /* The attack on it, by its force: no queen, or a queen and up to 1, 2 or more attackers. */   \
    TERM(ATTACK, 1, 4)                                                                             \
    TERM(ZONE_ATTACKS, 4, 4)                                                                       \
    TERM(WEAK_SQUARES, 1, 4)                                                                       \
    TERM(SAFE_CHECKS, 4, 4)                                                                        \
    TERM(UNSAFE_CHECKS, 1, 4)                                                                      \
    TERM(FLANK_CONTROL, 1, 4)
// clang-format on

#define NUMBER_TERM(name, rows, columns)                                                           \
    TERM_##name, LAST_##name = TERM_##name + (rows) * (columns)-1,

enum { EACH_TERM(NUMBER_TERM) WEIGHT_COUNT };

// Centipawns with all the pieces on the board, and with kings and pawns alone. They share a word,
// so that both are added at once.
typedef int64_t Weight;

#define W(middlegame, endgame) ((Weight)(endgame) * ((Weight)1 << 32) + (middlegame))

static inline int middlegame_part(Weight weight)
{
    return (int32_t)weight;
}

static inline int endgame_part(Weight weight)
{
    return (int)((weight - middlegame_part(weight)) / W(0, 1));
}

extern const Weight WEIGHTS[WEIGHT_COUNT];

#endif
