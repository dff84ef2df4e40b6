#include "thinker/together.h"

#include "thinker/system.h"

typedef struct {
    SearchJob *job;
    void *data;
    int number;
    Thread *thread;
} Worker;

static void work(void *data)
{
    const Worker *worker = data;
    worker->job(worker->data, worker->number);
}

void run_together(void *context, SearchJob *job, void *data, int count)
{
    (void)context;
    Worker workers[MAX_THREADS];
    for (int i = 1; i < count; i++) {
        workers[i] = (Worker){.job = job, .data = data, .number = i};
        workers[i].thread = thread_start(work, &workers[i]);
    }
    job(data, 0);
    for (int i = 1; i < count; i++)
        if (workers[i].thread)
            thread_join(workers[i].thread);
}
