// The player's files, in the browser's storage.
#ifndef HOSTS_WEB_WEB_STORAGE_H
#define HOSTS_WEB_WEB_STORAGE_H

#include "shell/archive/storage.h"

extern const Storage web_storage;

#endif
