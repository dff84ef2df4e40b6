// Arcade in cells, which have the TRS-80's codes and the size of its screen.
#ifndef GAMES_INVADERS_ARCADE_CELLS_H
#define GAMES_INVADERS_ARCADE_CELLS_H

#include "games/invaders/arcade.h"

// Draws any state whole in cell_screen, but for the top row, which it leaves blank.
void arcade_draw_cells(const Arcade *game);

#endif
