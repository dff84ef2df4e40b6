// Attacks that need only a yes or no: INCHK, and ATTACK as it and CASTLE use it.
#ifndef GAMES_SARGON_COMPACT_CHECK_H
#define GAMES_SARGON_COMPACT_CHECK_H

#include <stdbool.h>
#include <stdint.h>

#include "games/sargon/compact_board.h"

// The lines along which a man is seen from the spots beside him that he attacks.
uint8_t compact_near_lines(uint8_t man);

// Whether any man of a colour (a MAN_ bit) attacks the spot.
bool compact_is_attacked(Spot spot, uint8_t colour);

// INCHK for the side to move.
bool compact_in_check(void);

// INCHK for either side after compact_make().
bool compact_left_in_check(bool was_in_check);
bool compact_gave_check(void);

#endif
