// The files of release 1: its pile of unfinished games, its last games and its scores. They are
// copied into the archive and left where they are, and a list of those that were taken is written
// last. Taking one twice changes nothing, so a kill at any point loses nothing.
#ifndef SHELL_ARCHIVE_RELEASE_1_H
#define SHELL_ARCHIVE_RELEASE_1_H

#include "shell/archive/entries.h"

// Takes whatever is new in them.
void release_1_take(Entries *entries);

// Keeps NAME-last current, where that release's manual told people to find their game.
void release_1_write_last(Entries *entries, const Record *record);
void release_1_erase_last(Entries *entries, const GameType *type, GameId id);

#endif
