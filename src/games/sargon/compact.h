// The compact engine: the 1978 search and evaluation, small and quick enough for a Z80. All its
// storage is static, so one call runs at a time. docs/how-sargon-thinks.md is the guide to it.
#ifndef GAMES_SARGON_COMPACT_H
#define GAMES_SARGON_COMPACT_H

#include <stdbool.h>
#include <stdint.h>

#include "games/sargon/chess.h"
#include "games/sargon/opponent.h"

#ifndef COMPACT_MAX_DEPTH // a test builds it to go deeper
#define COMPACT_MAX_DEPTH 8
#endif

// FNDMOV, without the book, at a depth of 1 to COMPACT_MAX_DEPTH. With no legal move the answer is
// NO_MOVE. Whoever links this defines machine_poll().
void compact_search(const ChessRequest *request, ChessAnswer *answer);

// The same as an opponent, at the book's six levels.
extern const ChessOpponent compact_opponent;

// What POINTS leaves behind. Material is in half pawns; sums are White's less Black's, and wrap.
typedef struct {
    uint8_t pins;        // NPINS
    int8_t material;     // MTRL
    int8_t control;      // BRDC
    uint8_t worst_loss;  // PTSL
    uint8_t best_gain;   // PTSW1
    uint8_t second_gain; // PTSW2
    bool mover_hangs;    // PTSCK
} CompactPoints;

// The figures for a diagram as the root of a search, and after one of its legal moves (promoting to
// a queen). Returns VALM for that move.
uint8_t compact_appraise(const Diagram *diagram, Move move, CompactPoints *root,
                         CompactPoints *after);

#endif
