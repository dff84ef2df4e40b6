// Standard input, a line at a time, for the commands that read it.
#ifndef APPS_ZEDCADE_LINES_H
#define APPS_ZEDCADE_LINES_H

#include "apps/common/line_reader.h"
#include "apps/common/output.h"

enum { LINES_LONGEST = 4096 };

typedef struct {
    LineReader reader;
    Status status; // STATUS_FAILED once anything was wrong
    char text[LINES_LONGEST + 1];
} Lines;

void lines_open(Lines *lines);

// NULL at the end. A line that is too long or cannot be read is reported, and is the end.
char *lines_next(Lines *lines);

// Reports a fault of the line last read. Returns false.
bool lines_reject(Lines *lines, const char *format, ...) PRINTF_LIKE(2);

#endif
