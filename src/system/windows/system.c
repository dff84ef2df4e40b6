// The system interface on Windows, from Vista on.
#include "system/system.h"

#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <stdlib.h>
#include <windows.h>

struct Thread {
    HANDLE handle;
    void (*run)(void *data);
    void *data;
};

struct Monitor {
    SRWLOCK lock;
    CONDITION_VARIABLE changed;
};

int64_t system_milliseconds(void)
{
    LARGE_INTEGER ticks, rate;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&rate);
    return ticks.QuadPart / rate.QuadPart * 1000 +
           ticks.QuadPart % rate.QuadPart * 1000 / rate.QuadPart;
}

int system_cores(void)
{
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int)system.dwNumberOfProcessors;
}

// _isatty() would count NUL as one.
bool system_is_terminal(FILE *file)
{
    DWORD mode;
    return GetConsoleMode((HANDLE)_get_osfhandle(_fileno(file)), &mode);
}

void system_make_binary(FILE *file)
{
    _setmode(_fileno(file), _O_BINARY);
}

static unsigned __stdcall enter_thread(void *data)
{
    Thread *thread = data;
    thread->run(thread->data);
    return 0;
}

Thread *thread_start(void (*run)(void *data), void *data)
{
    Thread *thread = malloc(sizeof *thread);
    if (!thread)
        return NULL;
    *thread = (Thread){.run = run, .data = data};
    thread->handle = (HANDLE)_beginthreadex(NULL, THREAD_STACK_BYTES, enter_thread, thread,
                                            STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    if (thread->handle)
        return thread;
    free(thread);
    return NULL;
}

void thread_join(Thread *thread)
{
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

Monitor *monitor_create(void)
{
    Monitor *monitor = malloc(sizeof *monitor);
    if (monitor) {
        InitializeSRWLock(&monitor->lock);
        InitializeConditionVariable(&monitor->changed);
    }
    return monitor;
}

void monitor_destroy(Monitor *monitor)
{
    free(monitor);
}

void monitor_enter(Monitor *monitor)
{
    AcquireSRWLockExclusive(&monitor->lock);
}

void monitor_wait(Monitor *monitor)
{
    SleepConditionVariableSRW(&monitor->changed, &monitor->lock, INFINITE, 0);
}

void monitor_leave(Monitor *monitor)
{
    WakeAllConditionVariable(&monitor->changed);
    ReleaseSRWLockExclusive(&monitor->lock);
}
