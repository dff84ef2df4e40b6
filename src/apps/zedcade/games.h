// The command `games`, and what play shares with it.
#ifndef APPS_ZEDCADE_GAMES_H
#define APPS_ZEDCADE_GAMES_H

#include "apps/zedcade/program.h"
#include "shell/archive/archive.h"

// Each of these complains of what goes wrong.

// Reads a file of games, for the caller to free.
Status games_read_file(const char *path, size_t limit, char **bytes, size_t *size);

// Adds a file's games or merges a backup, and says how many there were.
Status games_add(Archive *archive, const char *path, const char *bytes, size_t size);

Status games_load(Archive *archive, const char *id, Record *record);

// Closes the archive, and passes on its notices.
void games_close(Archive *archive);

#endif
