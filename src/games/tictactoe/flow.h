// Tic-tac-toe from the menu to the end of a match, and round again.
#ifndef GAMES_TICTACTOE_FLOW_H
#define GAMES_TICTACTOE_FLOW_H

#include "games/tictactoe/opponent.h"
#include "games/tictactoe/view.h"

// Plays on from wherever `game->asking` stands, until the host says to leave. It reports a match's
// beginning (only one that it starts itself), each move, and the move that ends it.
void tictactoe_run(Tictactoe *game, const TictactoeView *view, const TictactoeOpponent *opponent);

// Shows a loading picture of view.h for two seconds, or until a key.
void tictactoe_show_picture(void (*draw_picture)(void));

#endif
