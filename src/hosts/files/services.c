#include "hosts/files/services.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static Moment now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_REALTIME, &time);
    return (Moment)time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

static Date local_date(Moment moment)
{
    const time_t seconds = (time_t)(moment / 1000);
    struct tm day;
    tzset();
    return localtime_r(&seconds, &day)
               ? (Date)((day.tm_year + 1900) * 10000 + (day.tm_mon + 1) * 100 + day.tm_mday)
               : date_of(moment);
}

static uint64_t entropy(void)
{
    static uint64_t state;
    struct timespec time;
    clock_gettime(CLOCK_REALTIME, &time);
    const uint64_t nanoseconds = (uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_nsec;
    return state = (state + (uint64_t)getpid()) * 0x9E3779B97F4A7C15U + nanoseconds;
}

static void *resize(void *memory, size_t size)
{
    if (size > 0)
        return realloc(memory, size);
    free(memory);
    return NULL;
}

const ArchiveServices desktop_services = {now, local_date, entropy, resize};
