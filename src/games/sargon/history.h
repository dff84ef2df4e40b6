// The moves since the last capture or pawn move, which are all that the repetition rule can turn
// on. A game ends before there are more than fit; one that is played on forgets the oldest.
#ifndef GAMES_SARGON_HISTORY_H
#define GAMES_SARGON_HISTORY_H

#include <stdint.h>

#include "games/sargon/chess.h"

#define CHESS_HISTORY_PLIES 100

typedef struct {
    Diagram origin; // the position before moves[0]
    uint8_t count;
    Move moves[CHESS_HISTORY_PLIES];
} ChessHistory;

// Makes a legal move, as chess_play() does, on whichever board the caller has.
typedef void ChessPlay(Diagram *diagram, Move move);

void chess_history_begin(ChessHistory *history, const Diagram *start);
void chess_history_add(ChessHistory *history, Move move, const Diagram *after, ChessPlay *play);

// How often the latest position, `now`, has stood on the board: at least once. It uses the
// compact board, and so is in repetition.c.
uint8_t chess_history_occurrences(const ChessHistory *history, const Diagram *now);

#endif
