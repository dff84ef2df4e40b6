// The exact values of tic-tac-toe, for one point at a time, and the computer's reasons.
#ifndef SHELL_GAMES_TICTACTOE_SOLVED_H
#define SHELL_GAMES_TICTACTOE_SOLVED_H

#include "games/tictactoe/rules.h"
#include "shell/record/solved.h"

// A finished point stays on the board until the next move, so whatever looks ahead clears it first.
Tictactoe tictactoe_cleared(const GameState *state);

extern const SolvedRules tictactoe_solved;

#endif
