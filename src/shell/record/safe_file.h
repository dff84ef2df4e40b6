// The keeper's way with any one file: trouble becomes a notice for the player, and what cannot be
// understood is renamed, never replaced.
#ifndef SHELL_RECORD_SAFE_FILE_H
#define SHELL_RECORD_SAFE_FILE_H

#include "shell/record/keeper.h"

enum { NAME_SIZE = 48 };

typedef struct {
    char text[NAME_SIZE];
} Name;

// Takes in what a file holds, or says why it cannot.
typedef bool Parser(Keeper *keeper, size_t size, void *into, ReadError *error);

typedef enum {
    LOADED,
    ABSENT,  // or just moved aside: the name is free
    BLOCKED, // something is there that must not be replaced
} Loading;

// Only the first failure is told, however many moves follow. Returns false.
bool safe_file_fail(Keeper *keeper, const char *verb, const char *name);

void safe_file_lock(const Keeper *keeper, bool locked);

StorageStatus safe_file_read(Keeper *keeper, const char *name, size_t *size);

bool safe_file_write(Keeper *keeper, const char *name, const Buffer *text);

bool safe_file_rename(Keeper *keeper, const char *from, const char *to);

// The text of a file that loads stays in the keeper, with its length in `size`.
Loading safe_file_load(Keeper *keeper, const char *name, Parser *parse, void *into, size_t *size);

#endif
