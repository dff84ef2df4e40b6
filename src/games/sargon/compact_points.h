// The compact engine's static evaluation: PINFND, then POINTS.
#ifndef GAMES_SARGON_COMPACT_POINTS_H
#define GAMES_SARGON_COMPACT_POINTS_H

#include <stdint.h>

#include "games/sargon/compact_board.h"

// Takes the figures that every later value is measured against (MV0, BC0).
void compact_evaluate_root(void);

// VALM, after the side to move has made a move to `destination`: 2 to 254, and lower is better for
// that side.
uint8_t compact_evaluate(Spot destination);

#endif
