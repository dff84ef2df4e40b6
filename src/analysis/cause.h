// The cause of an error, where it is simple. The search only proposes a move: a claim about
// material is then proved on the board, with legal moves alone, and a mate is one that it found.
#ifndef ANALYSIS_CAUSE_H
#define ANALYSIS_CAUSE_H

#include "analysis/chances.h"
#include "engines/board/position.h"
#include "notation/buffer.h"

typedef enum {
    CAUSE_NONE,
    CAUSE_STALEMATE,
    CAUSE_MATE,     // `move` mates, or begins a forced mate
    CAUSE_HANGING,  // it takes a piece, and cannot be taken in return
    CAUSE_EXCHANGE, // it takes a piece, and comes out ahead of all the captures on that square
    CAUSE_FORK,     // it attacks both targets, and wins material whatever the answer
} CauseKind;

typedef struct {
    CauseKind kind;
    bool missed; // `move` was the player's to make; otherwise the error allows it in reply
    Move move;
    uint8_t targets[2]; // the squares of a fork's targets; the first is also that of a piece taken
} Cause;

// What the search found about an error. The moves are legal, and the scores are for its player.
typedef struct {
    Move played, reply, better; // there may be no reply
    ChessScore score, best;
} Lapse;

Cause cause_find(const Position *before, const Lapse *lapse);

// Adds a sentence, such as "This allows Qh4#, which is mate.", or nothing.
void cause_say(Buffer *out, const Position *before, Move played, const Cause *cause);

#endif
