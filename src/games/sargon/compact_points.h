// The compact engine's static evaluation: PINFND, then POINTS.
#ifndef GAMES_SARGON_COMPACT_POINTS_H
#define GAMES_SARGON_COMPACT_POINTS_H

#include <stdint.h>

#include "games/sargon/compact_board.h"

// A value is made of half pawns and board control, each counted from the root and up to its limit.
#define MATERIAL_WEIGHT 4
#define MATERIAL_LIMIT  30
#define CONTROL_LIMIT   6

// Takes the figures that every later value is measured against (MV0, BC0).
void compact_evaluate_root(void);

// The half pawns by which the side to move is ahead of MV0, before any threat is counted.
int8_t compact_material_gain(void);

// VALM, after the side to move has made a move to `destination`: 2 to 254, and lower is better for
// that side.
uint8_t compact_evaluate(Spot destination);

#endif
