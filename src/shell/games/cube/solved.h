// The cube's solver at the shell's service: exact values, the computer's reasons, and puzzles.
#ifndef SHELL_GAMES_CUBE_SOLVED_H
#define SHELL_GAMES_CUBE_SOLVED_H

#include "shell/games/cube/options.h"
#include "shell/record/solved.h"

extern const SolvedRules cube_solved;

CubeSolver *cube_solver_for(Thinking *thinking);

void cube_deal(Record *record, const Opponent *opponent);
void cube_undeal(Options *options);

#endif
