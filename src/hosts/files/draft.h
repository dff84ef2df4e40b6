// A file is replaced by renaming a whole copy over it, so that a crash or a full disk leaves the
// old one. These return 0, or an errno.
#ifndef HOSTS_FILES_DRAFT_H
#define HOSTS_FILES_DRAFT_H

#include <stdbool.h>
#include <stddef.h>

enum { FILES_PATH_SIZE = 4096 };

typedef struct {
    char target[FILES_PATH_SIZE]; // behind any link
    char path[FILES_PATH_SIZE];
} Draft;

// Fails with EEXIST if the name is taken, and leaves nothing behind on any other failure.
int draft_create_file(const char *path, const void *bytes, size_t size, bool synced);

// Writes the copy, beside `target`.
int draft_write(Draft *draft, const char *target, const void *bytes, size_t size, bool synced);

// Either way, the copy is gone afterwards.
int draft_commit(const Draft *draft);
void draft_discard(const Draft *draft);

// Makes a new name last through a power cut, as far as the file system can.
void draft_sync_folder_of(const char *path);

// Whether a name in a folder is that of a copy whose writer has died.
bool draft_is_abandoned(const char *name);

#endif
