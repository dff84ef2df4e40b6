// Where a host keeps the player's files: short texts under plain names such as "settings.txt".
#ifndef SHELL_ARCHIVE_STORAGE_H
#define SHELL_ARCHIVE_STORAGE_H

#include "notation/buffer.h"

typedef enum { STORAGE_READ, STORAGE_MISSING, STORAGE_UNREADABLE } StorageStatus;

#define STORAGE_SETTINGS "settings.txt"

typedef struct {
    void *context;

    // Stores up to `capacity` bytes, and how many in `size`.
    StorageStatus (*read)(void *context, const char *name, char *bytes, size_t capacity,
                          size_t *size);

    // These three happen wholly or not at all. Writing and renaming replace what has the new name.
    bool (*write)(void *context, const char *name, const char *text, size_t size);
    bool (*rename)(void *context, const char *from, const char *to);
    bool (*remove)(void *context, const char *name);

    // The rest may be NULL.

    // Keeps other copies of the program out between a call with true and one with false.
    void (*lock)(void *context, bool locked);
    // Adds the name as the player would look for it, such as a path.
    void (*locate)(void *context, const char *name, Buffer *out);
    // Adds the cause of the last failure.
    void (*explain)(void *context, Buffer *out);
} Storage;

#endif
