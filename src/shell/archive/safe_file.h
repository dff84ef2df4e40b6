// A storage as the archive uses it. Trouble becomes a notice for the player; what cannot be written
// waits in memory, where it reads as if it had been; and what cannot be understood is renamed,
// never replaced.
#ifndef SHELL_ARCHIVE_SAFE_FILE_H
#define SHELL_ARCHIVE_SAFE_FILE_H

#include "shell/archive/block.h"
#include "shell/archive/notices.h"
#include "shell/archive/storage.h"
#include "shell/record/fields.h"

enum { FILE_NAME_SIZE = 320 };

typedef struct {
    char text[FILE_NAME_SIZE];
} FileName;

// Each is told when it begins, and again whenever it comes back.
typedef enum {
    TROUBLE_READING,
    TROUBLE_WRITING,
    TROUBLE_SETTINGS,
    TROUBLE_BACKGROUND,
    TROUBLE_COUNT
} Trouble;

typedef struct {
    const Storage *storage; // or NULL: then everything waits, and nothing is said about it
    const ArchiveServices *services;
    Notices notices;
    Block waiting;
    bool troubled[TROUBLE_COUNT];
    bool told; // of some trouble, and nothing has been written since
    bool unlocked;

    // Of the file last read.
    Block text;
    FileInfo info;
} SafeFiles;

FileName file_name(const char *format, ...) __attribute__((format(printf, 1, 2)));

// A name in the same folder, and with the same ending, that no other file has.
FileName safe_file_fresh_name(const SafeFiles *files, const char *like);

void safe_files_open(SafeFiles *files, const Storage *storage, const ArchiveServices *services);
void safe_files_free(SafeFiles *files);

// Tries again to write what waits.
void safe_files_catch_up(SafeFiles *files);

// STORAGE_FAILED while anything waits, or else as the storage's own progress().
StorageStatus safe_files_progress(const SafeFiles *files);

void safe_files_batch(const SafeFiles *files, bool batching);
bool safe_files_list(SafeFiles *files, const char *folder, FileCallback *visit, void *data);
StorageStatus safe_file_read(SafeFiles *files, const char *name);

// Hands the text last read over to the caller, who frees it.
Block safe_file_take_text(SafeFiles *files);

// As the storage's write(), but never STORAGE_UNLOCKED. What the first cannot write waits; the
// second leaves a failure to its caller.
StorageStatus safe_file_write(SafeFiles *files, const char *name, const char *text, size_t size,
                              Stamp *stamp);
StorageStatus safe_file_try_write(SafeFiles *files, const char *name, const char *text, size_t size,
                                  Stamp *stamp);

bool safe_file_remove(SafeFiles *files, const char *name, Stamp stamp);
bool safe_file_rename(SafeFiles *files, const char *from, const char *to);

// "Cannot save NAME: the cause", of the latest failure.
void safe_file_explain(const SafeFiles *files, const char *verb, const char *name, Buffer *out);
void safe_file_tell(SafeFiles *files, Trouble trouble, const char *name);

// Renames a file to NAME.WORD-1 or the next that is free. The second also tells why. False if the
// file is still there.
bool safe_file_put_aside(SafeFiles *files, const char *name, const char *word);
bool safe_file_reject(SafeFiles *files, const char *name, const ReadError *error);

typedef enum {
    LOADED,
    ABSENT,  // or just put aside: the name is free
    BLOCKED, // something is there that must not be replaced
} Loading;

// Reads a file and has it parsed, or else rejects it.
typedef bool FileParser(void *into, Decoder *text, ReadError *error);
Loading safe_file_load(SafeFiles *files, const char *name, FileParser *parse, void *into);

#endif
