// Writing to a name that the player typed. A mistyped one must not cost them a letter, their notes
// or another game. Both return NULL, or why nothing was written.
#ifndef HOSTS_FILES_SAVING_H
#define HOSTS_FILES_SAVING_H

#include "shell/archive/archive.h"

// Replaces only an earlier save of the same game.
const char *saving_write_record(Archive *archive, const Record *record, const char *path);

// Replaces only a backup that has nothing which the archive lacks.
const char *saving_write_backup(Archive *archive, const char *path);

#endif
