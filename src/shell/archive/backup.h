// Everything that is stored, as one text: `file NAME`, and then that file's lines, each after a
// bar.
#ifndef SHELL_ARCHIVE_BACKUP_H
#define SHELL_ARCHIVE_BACKUP_H

#include "shell/archive/archive.h"

// False if memory ran out or a file could not be read, in which case the rest is still there.
bool backup_write(Archive *archive, Block *out);

// "zedcade-backup-2026-12-25.txt".
FileName backup_name(const Archive *archive);

bool backup_is(const void *bytes, size_t size);

// Whether it is a backup of which the archive has everything, in that state or a later one.
bool backup_is_superseded(Archive *archive, const void *bytes, size_t size);

typedef struct {
    Fields fields;
    bool has_key;
    FileName name; // of the file last read
    long line;     // on which it begins
    Block text;
} BackupReader;

// Errors go to `error`, now and later. Free the reader's `text` afterwards.
void backup_open(BackupReader *reader, Decoder *text, const ArchiveServices *services,
                 ReadError *error);

// False at the end, and on a fault, which `fields.failed` then shows.
bool backup_next(BackupReader *reader);

#endif
