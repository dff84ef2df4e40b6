// Who may attack what, and who wins a fight for a square: PINFND, ATTACK's lists and XCHNG.
#ifndef GAMES_SARGON_COMPACT_FIGHT_H
#define GAMES_SARGON_COMPACT_FIGHT_H

#include <stdbool.h>
#include <stdint.h>

#include "games/sargon/compact_board.h"

// PVALUE, in pawns.
extern const uint8_t compact_worths[PIECE_KIND + 1];

// PLIST, by spot: the lines along which the man there may not attack. Zero unless he is pinned.
extern uint8_t compact_barred[SPOT_COUNT];
extern uint8_t compact_pin_count; // NPINS

// PINFND.
void compact_find_pins(void);

// ATTACK: lists the attackers of a spot, of both colours. It looks only along `lines`, and for
// knights only if asked to.
void compact_list_attackers(Spot spot, uint8_t lines, bool knights);

// XCHNG: what the man on that spot stands to lose, in half pawns. Uses the lists up.
uint8_t compact_exchange(void);

#endif
