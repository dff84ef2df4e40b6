// Tallies and high scores in words.
#ifndef SHELL_SESSION_STANDINGS_H
#define SHELL_SESSION_STANDINGS_H

#include "shell/archive/archive.h"

// One line, or nothing if the table is empty.
void standings_add_line(const ScoreTable *table, Buffer *out);

// All that there is for a game, as a panel's text.
void standings_add_table(Archive *archive, const GameType *type, Buffer *out);

// A line or two, each with its end; nothing if the game has no rating.
void standings_add_rating(Archive *archive, const GameType *type, Buffer *out);
// The graph as a line of characters.
void standings_add_bars(const TrackRecord *history, Buffer *out);

#endif
