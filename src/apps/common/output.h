// How both programs speak and end: results on standard output, messages on standard error, and an
// exit status that tells whether the results were really written.
#ifndef APPS_COMMON_OUTPUT_H
#define APPS_COMMON_OUTPUT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>

#ifdef __MINGW_PRINTF_FORMAT
#define PRINTF_LIKE(at) __attribute__((format(__MINGW_PRINTF_FORMAT, at, (at) + 1)))
#else
#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))
#endif

typedef enum {
    STATUS_OK = 0,
    STATUS_FAILED = 1, // bad input, or a failed write
    STATUS_USAGE = 2   // a wrong command line
} Status;

// Names the program in messages, and makes a closed pipe or a file size limit fail a write instead
// of killing the process.
void output_start(const char *program_name);

// Writes "program: message" and a line end to standard error. Control characters are shown as `?`,
// so that quoted input cannot steer the terminal.
void complain(const char *format, ...) PRINTF_LIKE(1);
void complain_with(const char *format, va_list arguments);

// Flushes standard output. False once any write to it has failed: time to stop and finish.
bool output_flush(void);

// What main() returns: `status`, or STATUS_FAILED if output was lost. The cause is reported, unless
// it is that the reader closed the pipe.
int output_finish(Status status);

#endif
