// Tic-tac-toe in a session.
#ifndef HOSTS_Z80_GAMES_TICTACTOE_H
#define HOSTS_Z80_GAMES_TICTACTOE_H

#include "games/tictactoe/view.h"

// More than any match has, but for lost turns.
#define TICTACTOE_MOST_MOVES 200

extern Tictactoe tictactoe_game;
extern uint8_t
    tictactoe_moves[TICTACTOE_MOST_MOVES]; // the first `tictactoe_game.moves`, if they fit

void tictactoe_session(const TictactoeView *view);

#endif
