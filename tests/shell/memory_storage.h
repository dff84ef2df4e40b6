// A storage in memory, which outlasts a session as a disk would.
#ifndef SHELL_MEMORY_STORAGE_H
#define SHELL_MEMORY_STORAGE_H

#include "shell/archive/storage.h"

extern const Storage memory_storage;
extern bool storage_is_full; // every write fails

void storage_empty(void);

// NULL if there is no such file.
const char *stored_text(const char *name);

#endif
