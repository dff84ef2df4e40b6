// Invaders on the TRS-80's screen.
#ifndef GAMES_INVADERS_VIEW_H
#define GAMES_INVADERS_VIEW_H

#include "games/invaders/rules.h"

// Draws the whole screen for any state.
void invaders_draw(const Invaders *game);

#endif
