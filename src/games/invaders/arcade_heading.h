// Arcade's top row, for the 8-bit machines: in the TRS-80's codes, which cells have too.
#ifndef GAMES_INVADERS_ARCADE_HEADING_H
#define GAMES_INVADERS_ARCADE_HEADING_H

#include "games/invaders/arcade.h"

// On a blank row: the score, the wave and the lives.
void arcade_write_heading(const Arcade *game, uint8_t *row);

// Five digits. Returns the place after them.
uint8_t *arcade_write_score(uint8_t *place, uint16_t score);

#endif
