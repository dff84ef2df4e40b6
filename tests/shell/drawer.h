// A storage in memory, which outlasts a session as a disk would.
#ifndef SHELL_DRAWER_H
#define SHELL_DRAWER_H

#include "shell/record/storage.h"

extern const Storage drawer;
extern bool drawer_is_full; // every write fails

void drawer_empty(void);

// NULL if there is no such file.
const char *drawer_text(const char *name);

#endif
