// Where a host keeps the player's files: short texts under names such as "settings.txt" and
// "games/4n7kq0zc.pgn". Other copies of the program may be using the same ones.
#ifndef SHELL_ARCHIVE_STORAGE_H
#define SHELL_ARCHIVE_STORAGE_H

#include "notation/dates.h"

#define STORAGE_SETTINGS "settings.txt"

// Differs from one version of a file to the next.
typedef uint32_t Stamp;
#define STAMP_NONE 0          // of a file that is not there
#define STAMP_ANY  UINT32_MAX // expects nothing in particular

typedef enum {
    STORAGE_DONE,
    STORAGE_MISSING,
    STORAGE_CHANGED,  // the file is not as expected, and is left alone
    STORAGE_UNLOCKED, // done, though another program would not let go of the lock
    STORAGE_PENDING,
    STORAGE_FAILED
} StorageStatus;

typedef struct {
    size_t size;
    Stamp stamp;
    Moment written_at; // 0 if that is not known
} FileInfo;

typedef void FileCallback(void *data, const char *name, Stamp stamp);

typedef struct {
    void *context;

    // Stores the file's bytes if they fit.
    StorageStatus (*read)(void *context, const char *name, char *bytes, size_t capacity,
                          FileInfo *info);

    // `folder` ends in a slash, and begins each name.
    StorageStatus (*list)(void *context, const char *folder, FileCallback *visit, void *data);

    // These three happen wholly or not at all. `stamp` is the one that is expected, and after a
    // write the new one. Renaming replaces nothing.
    StorageStatus (*write)(void *context, const char *name, const char *text, size_t size,
                           Stamp *stamp);
    StorageStatus (*remove)(void *context, const char *name, Stamp stamp);
    StorageStatus (*rename)(void *context, const char *from, const char *to);

    // The rest may be NULL.

    // Between a call with true and one with false, new files need not be made to last one by one.
    void (*batch)(void *context, bool batching);
    // For a storage that writes in the background: whether that is done, pending or failing. If it
    // finds a file changed only then, it keeps ours too, under a new name in the same folder.
    StorageStatus (*progress)(void *context);
    // Adds the name as the player would look for it, such as a path.
    void (*locate)(void *context, const char *name, Buffer *out);
    // Adds the cause of the last failure.
    void (*explain)(void *context, Buffer *out);
} Storage;

#endif
