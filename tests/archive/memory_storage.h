// A storage in memory, which outlasts a session as a disk would, and can fail at any step.
#ifndef ARCHIVE_MEMORY_STORAGE_H
#define ARCHIVE_MEMORY_STORAGE_H

#include "shell/archive/services.h"
#include "shell/archive/storage.h"
#include "shell/record/game_type.h"

#define NEVER (1 << 30)
#define TODAY 20261225

extern const Storage memory_storage;
extern const ArchiveServices test_services; // whose clock goes on a millisecond at each look

extern int storage_changes_left;            // before every change fails, as on a full disk
extern void (*storage_before_change)(void); // to let another copy in between a read and a write
extern int storage_reads;

void storage_empty(void);
void storage_put(const char *name, const char *text);
int storage_count(const char *beginning);

// These are NULL if there is no such file. The second is the unfinished game that was saved last.
const char *stored_text(const char *name);
const char *stored_unfinished(const GameType *type);

#endif
