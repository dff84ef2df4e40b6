// Who may attack what, and who wins a fight for a square: PINFND, ATTACK's lists and XCHNG.
#ifndef GAMES_SARGON_COMPACT_FIGHT_H
#define GAMES_SARGON_COMPACT_FIGHT_H

#include <stdbool.h>
#include <stdint.h>

#include "games/sargon/compact_board.h"

// PLIST, by spot: the lines along which the man there may not attack. Zero unless he is pinned.
extern uint8_t compact_barred[SPOT_COUNT];
extern uint8_t compact_pin_count; // NPINS

// PINFND.
void compact_find_pins(void);

// ATTACK and XCHNG: what the man on a spot stands to lose, in half pawns.
uint8_t compact_exchange(Spot spot);

#endif
