// Looking for a file to open, where the system has no dialog for that.
#ifndef HOSTS_FILES_BROWSE_H
#define HOSTS_FILES_BROWSE_H

#include "shell/session/host.h"

// For a Host. It starts in the current folder.
void browse_path(void *context, const char *path, Browsed *found);

#endif
