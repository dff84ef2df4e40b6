// The player's files on a desktop: settings under XDG_CONFIG_HOME, and scores and saved games under
// XDG_DATA_HOME. A file is replaced by renaming a whole, synced copy over it, so that a crash or a
// full disk leaves the old one.
#ifndef HOSTS_FILES_FILES_H
#define HOSTS_FILES_FILES_H

#include "shell/archive/storage.h"

enum { FILES_PATH_SIZE = 4096 };

// Of the copy that is written first, after the name, the process and a number.
#define FILES_SPARE_SUFFIX ".tmp"

typedef struct {
    Storage storage;

    // The rest is its own.
    char config[FILES_PATH_SIZE]; // empty when there is no home
    char data[FILES_PATH_SIZE];
    int lock;
    int error;
    bool swept;
} Files;

// Looks at the environment only: folders are made at first use. Do not copy `files` after.
void files_open(Files *files);

// The functions below return 0, or an errno.

// Reads all of a file, or of standard input for "-", into memory that the caller frees. EFBIG once
// it is longer than `limit`.
int files_read(const char *path, size_t limit, char **bytes, size_t *size);

// Takes a path as it is typed where no shell reads it: in quotes, or from ~/.
int files_expand(const char *typed, char path[FILES_PATH_SIZE]);

// Writes a file that the player named, wholly or not at all.
int files_replace(const char *path, const void *bytes, size_t size);

// Writes a new file for the player, such as a screenshot, and overwrites nothing: "game.png"
// becomes game-1.png, game-2.png and so on, in the current folder or, failing that, at home.
int files_export(const char *name, const void *bytes, size_t size, char path[FILES_PATH_SIZE]);

#endif
