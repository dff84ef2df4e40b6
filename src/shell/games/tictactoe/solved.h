// The exact values of tic-tac-toe, for one point at a time, and the computer's reasons.
#ifndef SHELL_GAMES_TICTACTOE_SOLVED_H
#define SHELL_GAMES_TICTACTOE_SOLVED_H

#include "shell/record/solved.h"

extern const SolvedRules tictactoe_solved;

#endif
