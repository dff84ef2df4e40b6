// Invaders and Arcade on an 8-bit machine. While it waits for the fire button, left and right
// choose what to play.
#ifndef HOSTS_Z80_GAMES_INVADERS_H
#define HOSTS_Z80_GAMES_INVADERS_H

#include "games/invaders/arcade.h"
#include "games/invaders/view.h"

extern Invaders invaders_game;
extern Arcade arcade_game;
extern bool arcade_is_on;

// `draw_arcade` draws the whole screen, and may use `invaders_game.screen` for its work.
void invaders_session(const InvadersView *view, void (*draw_arcade)(const Arcade *game));

#endif
