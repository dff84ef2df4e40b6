// The archive's home on a desktop: settings under XDG_CONFIG_HOME, and the rest under
// XDG_DATA_HOME.
#ifndef HOSTS_FILES_STORAGE_H
#define HOSTS_FILES_STORAGE_H

#include "hosts/files/draft.h"
#include "shell/archive/storage.h"

typedef struct {
    Storage storage;

    // The rest is its own.
    char config[FILES_PATH_SIZE]; // empty when there is no home
    char data[FILES_PATH_SIZE];
    int error;
    bool swept, batching;
    bool lock_is_stuck;
} DiskStorage;

// Looks at the environment only: folders are made at first use. Do not copy `disk` after.
void disk_storage_open(DiskStorage *disk);

#endif
