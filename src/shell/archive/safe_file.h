// The way with any one stored file: trouble becomes a notice for the player, and what cannot be
// understood is renamed, never replaced.
#ifndef SHELL_ARCHIVE_SAFE_FILE_H
#define SHELL_ARCHIVE_SAFE_FILE_H

#include "shell/archive/storage.h"
#include "shell/record/record_text.h"

enum { FILE_NAME_SIZE = 48, NOTICE_SIZE = 640, MAX_NOTICES = 8 };

typedef struct {
    char text[FILE_NAME_SIZE];
} FileName;

typedef struct {
    const Storage *storage;
    bool failing; // and the player has been told
    char notices[MAX_NOTICES][NOTICE_SIZE];
    unsigned notices_made, notices_given;
    size_t size;                 // of the file last read,
    char text[RECORD_TEXT_SIZE]; // whose text stays here
} SafeFiles;

// Takes in what a file holds, or says why it cannot.
typedef bool Parser(void *context, const char *text, size_t size, ReadError *error);

typedef enum {
    LOADED,
    ABSENT,  // or just moved aside: the name is free
    BLOCKED, // something is there that must not be replaced
} Loading;

// The next thing to tell the player, once; or NULL.
const char *safe_file_notice(SafeFiles *files);

// Only the first failure is told, however many moves follow. Returns false.
bool safe_file_fail(SafeFiles *files, const char *verb, const char *name);

void safe_file_lock(const SafeFiles *files, bool locked);
StorageStatus safe_file_read(SafeFiles *files, const char *name);
bool safe_file_write(SafeFiles *files, const char *name, const Buffer *text);
bool safe_file_rename(SafeFiles *files, const char *from, const char *to);
Loading safe_file_load(SafeFiles *files, const char *name, Parser *parse, void *context);

#endif
