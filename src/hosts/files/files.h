// Whole files, by the paths that the player gives. Each int returned is 0, or an errno.
#ifndef HOSTS_FILES_FILES_H
#define HOSTS_FILES_FILES_H

#include "hosts/files/draft.h"

// Reads all of a file, or of standard input for "-", into memory that the caller frees. EFBIG once
// it is longer than `limit`.
int files_read(const char *path, size_t limit, char **bytes, size_t *size);

// A link may stand where a file of games is asked for. If that is one, it is copied as files_read()
// would give it.
bool files_take_link(const char *operand, char **bytes, size_t *size);

// Takes a path as it is typed where no shell reads it: in quotes, or from ~/.
int files_expand(const char *typed, char path[FILES_PATH_SIZE]);

// Writes a file that the player named, wholly or not at all.
int files_replace(const char *path, const void *bytes, size_t size);

// Writes a new file for the player, such as a screenshot, and overwrites nothing: "game.png"
// becomes game-1.png, game-2.png and so on, in the current folder or, failing that, at home.
int files_export(const char *name, const void *bytes, size_t size, char path[FILES_PATH_SIZE]);

#endif
