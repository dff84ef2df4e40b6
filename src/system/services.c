#include "system/services.h"

#include <stdlib.h>

#include "system/system.h"

static void *allocate(void *context, size_t bytes)
{
    (void)context;
    return calloc(1, bytes);
}

static void release(void *context, void *memory)
{
    (void)context;
    free(memory);
}

static int64_t milliseconds(void *context)
{
    (void)context;
    return system_milliseconds();
}

typedef struct {
    SearchJob *job;
    void *data;
    int number;
    Thread *thread;
} JobThread;

static void run_job(void *data)
{
    const JobThread *share = data;
    share->job(share->data, share->number);
}

static void run_together(void *context, SearchJob *job, void *data, int count)
{
    (void)context;
    JobThread shares[MAX_THREADS];
    for (int i = 1; i < count; i++) {
        shares[i] = (JobThread){.job = job, .data = data, .number = i};
        shares[i].thread = thread_start(run_job, &shares[i]);
    }
    job(data, 0);
    for (int i = 1; i < count; i++)
        if (shares[i].thread)
            thread_join(shares[i].thread);
}

const SearchServices SYSTEM_SERVICES = {
    .allocate = allocate,
    .release = release,
    .milliseconds = milliseconds,
    .run_together = run_together,
};
