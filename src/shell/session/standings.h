// Tallies and high scores in words.
#ifndef SHELL_SESSION_STANDINGS_H
#define SHELL_SESSION_STANDINGS_H

#include "shell/archive/archive.h"

// One line, or nothing if the table is empty.
void standings_add_line(const ScoreTable *table, Buffer *out);

// All that there is for a game, as a panel's text.
void standings_add_table(Archive *archive, const GameType *type, Buffer *out);

#endif
