// The heap, the clock and threads, as a search takes them.
#ifndef SYSTEM_SERVICES_H
#define SYSTEM_SERVICES_H

#include "analysis/services.h"

// None of them needs a context. A job runs on at most MAX_THREADS threads.
extern const SearchServices SYSTEM_SERVICES;

#endif
