// The two ways to show Invaders. Both have the state's 64x16 places where the state has them, and
// nothing on either is pointed at.
#ifndef GAMES_INVADERS_VIEW_H
#define GAMES_INVADERS_VIEW_H

#include "games/invaders/rules.h"

typedef struct {
    // Draws the whole screen for any state.
    void (*draw)(const Invaders *game);
} InvadersView;

// The Original, in trs80_video.
extern const InvadersView invaders_trs80_view;

// In cell_screen.
extern const InvadersView invaders_cells_view;

// What the views agree on: fills 64x16 codes of blocks.h.
void invaders_write_codes(const Invaders *game, uint8_t *codes);

#endif
