// The archive's home in a browser: see page/storage.js.
#ifndef HOSTS_WEB_WEB_STORAGE_H
#define HOSTS_WEB_WEB_STORAGE_H

#include "shell/archive/services.h"
#include "shell/archive/storage.h"

extern const Storage web_storage;
extern const ArchiveServices web_services;

#endif
