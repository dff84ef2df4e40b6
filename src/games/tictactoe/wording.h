// Tic-tac-toe's words, which are the same in every view.
#ifndef GAMES_TICTACTOE_WORDING_H
#define GAMES_TICTACTOE_WORDING_H

#include "games/tictactoe/view.h"

#define TICTACTOE_TEXT_TITLE  "Three in a row"
#define TICTACTOE_TEXT_AUTHOR "After J. A. Rubio "
#define TICTACTOE_TEXT_YEAR   "2019"

// On either side of the player's number.
#define TICTACTOE_TEXT_PLAYER "Player "
#define TICTACTOE_TEXT_NAME   " name: "

// On either side of the number of points.
#define TICTACTOE_TEXT_GOAL           TICTACTOE_TEXT_TITLE " at "
#define TICTACTOE_TEXT_POINTS(points) ((points) == 1 ? " point" : " points")

#define TICTACTOE_TEXT_DRAWS     "Draws"
#define TICTACTOE_TEXT_OCCUPIED  "Box occupied"
#define TICTACTOE_TEXT_DRAW      "Draw"
#define TICTACTOE_TEXT_GAME_OVER "Game over. Press any key."

// A name follows each.
#define TICTACTOE_TEXT_TURN      "Turn for "
#define TICTACTOE_TEXT_LOST_TURN "Lose turn "
#define TICTACTOE_TEXT_POINT     "Point for "

extern const char *const tictactoe_menu_labels[TICTACTOE_MENU_ENTRIES];

#endif
