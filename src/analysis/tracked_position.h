// A position that keeps its history as moves are played on it.
#ifndef ANALYSIS_TRACKED_POSITION_H
#define ANALYSIS_TRACKED_POSITION_H

#include "engines/board/position.h"
#include "games/sargon/history.h"

typedef struct {
    Position position;
    ChessHistory history;
} TrackedPosition;

void tracked_position_begin(TrackedPosition *tracked, const Position *start);
void tracked_position_play(TrackedPosition *tracked, Move move);

#endif
