// SARGON in a session.
#ifndef HOSTS_Z80_GAMES_SARGON_H
#define HOSTS_Z80_GAMES_SARGON_H

#include "games/sargon/view.h"

#define SARGON_MOST_PLIES 400

extern ChessGame sargon_game;
extern Move sargon_moves[SARGON_MOST_PLIES]; // the first `sargon_game.plies`, if they fit
extern bool sargon_resigned;

typedef void SquareArea(const ChessGame *game, uint8_t square, ScreenArea *area);

// `square_area` is NULL for a view that has no places.
void sargon_session(const ChessView *view, SquareArea *square_area);

#endif
