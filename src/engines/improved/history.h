// What one thread has learnt by searching: which quiet moves tend to cut off, and in which kinds of
// position the evaluation tends to be out.
#ifndef ENGINES_IMPROVED_HISTORY_H
#define ENGINES_IMPROVED_HISTORY_H

#include "engines/improved/geometry.h"
#include "engines/improved/node.h"

enum {
    MAX_HISTORY = 16384, // no figure below goes beyond it
    CORRECTIONS = 3,     // by the pawns, and by each side's pieces
    CORRECTION_SLOTS = 4096,
};

// Each table is by the side to move, and a move goes by its two squares.
typedef struct {
    int16_t quiet[2][SQUARE_COUNT][SQUARE_COUNT];
    Move counter_move[2][SQUARE_COUNT][SQUARE_COUNT]; // what last refuted the other side's move
    int16_t correction[2][CORRECTIONS][CORRECTION_SLOTS];
} History;

INLINE int history_of(const History *history, const Position *position, Move move)
{
    return history->quiet[position->side][MOVE_FROM(move)][MOVE_TO(move)];
}

INLINE Move history_counter_move(const History *history, const ImprovedNode *node)
{
    return history
        ->counter_move[node->position.side][MOVE_FROM(node->previous)][MOVE_TO(node->previous)];
}

// The last of `tried` has caused a cutoff. If it is quiet, it gains on the quiet moves before it.
void history_note_cutoff(History *history, ImprovedNode *node, const Move *tried, int count,
                         int depth);

// What to add to the position's evaluation.
int history_correction(History *history, const Position *position);

// A search has found the corrected evaluation to be out by `error`.
void history_note_error(History *history, const Position *position, int error, int depth);

#endif
