// Tallies and high scores in words.
#ifndef SHELL_SESSION_STANDINGS_H
#define SHELL_SESSION_STANDINGS_H

#include "shell/record/scores.h"

// One line, on the opponent of these options; nothing if no game against it has been finished.
void standings_add_line(const Scores *scores, GameId game, const GameOptions *options, Buffer *out);

// All that there is for a game, as a panel's text.
void standings_add_table(const Scores *scores, GameId game, Buffer *out);

#endif
