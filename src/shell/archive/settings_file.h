// Keeps the settings in use and those that are stored in step, change by change, among all copies.
#ifndef SHELL_ARCHIVE_SETTINGS_FILE_H
#define SHELL_ARCHIVE_SETTINGS_FILE_H

#include "shell/archive/safe_file.h"
#include "shell/archive/settings.h"

typedef struct {
    Settings stored;  // as the file was last seen
    Settings settled; // those in use, but for the changes that are yet to be stored
} SettingsFile;

// Stores this copy's changes, and takes on those of the others. All three start with defaults.
void settings_file_sync(SettingsFile *file, Settings *in_use, SafeFiles *files);

#endif
