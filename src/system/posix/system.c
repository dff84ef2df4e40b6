// The system interface on Linux, macOS and the BSDs.
#include "system/system.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

struct Thread {
    pthread_t handle;
    void (*run)(void *data);
    void *data;
};

struct Monitor {
    pthread_mutex_t lock;
    pthread_cond_t changed;
};

int64_t system_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

int system_cores(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (int)count : 1;
}

bool system_is_terminal(FILE *file)
{
    return isatty(fileno(file));
}

void system_make_binary(FILE *file)
{
    (void)file;
}

static void *enter_thread(void *data)
{
    Thread *thread = data;
    thread->run(thread->data);
    return NULL;
}

Thread *thread_start(void (*run)(void *data), void *data)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return NULL;
    pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
    Thread *thread = malloc(sizeof *thread);
    if (thread) {
        *thread = (Thread){.run = run, .data = data};
        if (pthread_create(&thread->handle, &attributes, enter_thread, thread) != 0) {
            free(thread);
            thread = NULL;
        }
    }
    pthread_attr_destroy(&attributes);
    return thread;
}

void thread_join(Thread *thread)
{
    pthread_join(thread->handle, NULL);
    free(thread);
}

Monitor *monitor_create(void)
{
    Monitor *monitor = malloc(sizeof *monitor);
    if (monitor && pthread_mutex_init(&monitor->lock, NULL) == 0) {
        if (pthread_cond_init(&monitor->changed, NULL) == 0)
            return monitor;
        pthread_mutex_destroy(&monitor->lock);
    }
    free(monitor);
    return NULL;
}

void monitor_destroy(Monitor *monitor)
{
    pthread_cond_destroy(&monitor->changed);
    pthread_mutex_destroy(&monitor->lock);
    free(monitor);
}

void monitor_enter(Monitor *monitor)
{
    pthread_mutex_lock(&monitor->lock);
}

void monitor_wait(Monitor *monitor)
{
    pthread_cond_wait(&monitor->changed, &monitor->lock);
}

void monitor_leave(Monitor *monitor)
{
    pthread_cond_broadcast(&monitor->changed);
    pthread_mutex_unlock(&monitor->lock);
}
