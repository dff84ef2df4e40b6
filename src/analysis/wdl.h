// How a game of SARGON against itself is likely to end, from its score and the material left.
#ifndef ANALYSIS_WDL_H
#define ANALYSIS_WDL_H

#include "analysis/chances.h"
#include "engines/board/position.h"
#include "games/sargon/opponent.h"

enum { WDL_GAMES = 1000 };

// Out of WDL_GAMES, for the side to move.
typedef struct {
    int wins, draws, losses;
} Wdl;

// `score` is what a search in that style gave for the position.
Wdl wdl_of(ChessStyle style, const Position *position, ChessScore score);

#endif
