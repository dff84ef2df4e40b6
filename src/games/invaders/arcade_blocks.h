// Arcade in the TRS-80's blocks.
#ifndef GAMES_INVADERS_ARCADE_BLOCKS_H
#define GAMES_INVADERS_ARCADE_BLOCKS_H

#include "games/invaders/arcade.h"

// Draws any state whole, with its heading, in 64x16 codes of blocks.h. A blank is always a space.
void arcade_write_codes(const Arcade *game, uint8_t *codes);

#endif
