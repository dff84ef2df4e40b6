// Arcade in cells, which have the TRS-80's codes and the size of its screen.
#ifndef GAMES_INVADERS_ARCADE_CELLS_H
#define GAMES_INVADERS_ARCADE_CELLS_H

#include "games/invaders/arcade.h"

// Draws any state whole in cell_screen, but for the top row, which it leaves blank.
void arcade_draw_cells(const Arcade *game);

// For a slow machine, in two parts that clear nothing: the shields and invaders of one row, and all
// that moves over them.
void arcade_draw_row(const Arcade *game, uint8_t row);
void arcade_draw_sprites(const Arcade *game);

#endif
