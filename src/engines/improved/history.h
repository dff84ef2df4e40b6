// What one thread has learnt by searching: which moves tend to cut off, and in which kinds of
// position the evaluation tends to be out.
#ifndef ENGINES_IMPROVED_HISTORY_H
#define ENGINES_IMPROVED_HISTORY_H

#include "engines/improved/geometry.h"
#include "engines/improved/node.h"

enum {
    MAX_HISTORY = 16384, // no figure below goes beyond it
    ARRIVALS = KING * SQUARE_COUNT,
    CORRECTION_SLOTS = 4096,
};

// Each table is by the side to move.
typedef struct {
    int16_t quiet[2][SQUARE_COUNT][SQUARE_COUNT];   // by from and to
    int16_t continuation[2][2][ARRIVALS][ARRIVALS]; // after the last move, and the one before
    int16_t capture[2][ARRIVALS][KING];             // by what is taken
    int16_t correction[2][3][CORRECTION_SLOTS];     // by the pawns, and by each side's pieces
    Move counter_move[2][ARRIVALS];                 // what last refuted the other side's move
} History;

// The kind of piece that moves and the square that it comes to, as one number.
INLINE int arrival_of(const Position *position, Move move)
{
    return (kind_at(position, MOVE_FROM(move)) - PAWN) * SQUARE_COUNT + MOVE_TO(move);
}

// The sum of three figures.
INLINE int history_of_quiet(const History *history, const ImprovedNode *node, Move move)
{
    int side = node->position.side, arrival = arrival_of(&node->position, move);
    if (!IDEA(0))
        return 2 * history->quiet[side][MOVE_FROM(move)][MOVE_TO(move)];
    return history->quiet[side][MOVE_FROM(move)][MOVE_TO(move)] +
           history->continuation[side][0][node->arrival][arrival] +
           history->continuation[side][1][node[-1].arrival][arrival];
}

INLINE int history_of_capture(const History *history, const Position *position, Move move)
{
    if (!IDEA(1))
        return 0;
    return history
        ->capture[position->side][arrival_of(position, move)][kind_at(position, MOVE_TO(move))];
}

// The last of `tried` has caused a cutoff, and gains on those before it.
void history_note_cutoff(History *history, ImprovedNode *node, const Move *tried, int count,
                         int depth);

// What to add to the position's evaluation, and a search's finding that it was still out by
// `error`.
int history_correction(History *history, const Position *position);
void history_note_error(History *history, const Position *position, int error, int depth);

#endif
