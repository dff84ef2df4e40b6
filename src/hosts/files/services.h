// The archive's calendar, chance and memory, from the C library.
#ifndef HOSTS_FILES_SERVICES_H
#define HOSTS_FILES_SERVICES_H

#include "shell/archive/services.h"

extern const ArchiveServices desktop_services;

#endif
