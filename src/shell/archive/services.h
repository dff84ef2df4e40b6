// What the archive needs of a host beside its storage: a calendar, chance and memory.
#ifndef SHELL_ARCHIVE_SERVICES_H
#define SHELL_ARCHIVE_SERVICES_H

#include "notation/dates.h"

typedef struct {
    Moment (*now)(void);
    Date (*local_date)(Moment moment);
    uint64_t (*entropy)(void);                  // differs from call to call, and between copies
    void *(*resize)(void *memory, size_t size); // as realloc(); a size of 0 frees
} ArchiveServices;

#endif
