// All that the chess programs ask of the operating system beyond standard C.
#ifndef SYSTEM_SYSTEM_H
#define SYSTEM_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

// From a clock that never goes back.
int64_t system_milliseconds(void);

int system_cores(void);
bool system_is_terminal(FILE *file);

// Keeps the system from translating the bytes of a standard stream.
void system_make_binary(FILE *file);

// Some systems give a thread too little by default for the deepest search.
enum { THREAD_STACK_BYTES = 2 << 20 };

typedef struct Thread Thread;

// NULL if it cannot be started.
Thread *thread_start(void (*run)(void *data), void *data);
void thread_join(Thread *thread);

// A lock, and a way to wait for a change in what it guards.
typedef struct Monitor Monitor;

Monitor *monitor_create(void); // NULL for want of memory
void monitor_destroy(Monitor *monitor);
void monitor_enter(Monitor *monitor);
void monitor_wait(Monitor *monitor);
void monitor_leave(Monitor *monitor); // wakes all who wait

#endif
