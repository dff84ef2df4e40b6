// Runs the real `sargon`. A command is a line for the shell, in which `sargon` stands for the
// program under test: the one built here, or the command in $SARGON_COMMAND.
#ifndef SARGON_CHILD_H
#define SARGON_CHILD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <sys/types.h>

typedef struct {
    pid_t id;
    FILE *input; // NULL once closed
    int output;
    char line[4096];
} Child;

Child child_start(const char *command);

// The next line of its output, or NULL at the end. Fails the test if none comes for minutes.
const char *child_line(Child *child);

// Whether it writes anything within the time.
bool child_speaks_within(Child *child, int milliseconds);

void child_close_input(Child *child);

// Closes its input, and returns its exit status. What it still writes must be read first.
int child_finish(Child *child);

// What a command did, from start to end. The texts last until the next run.
typedef struct {
    int status;
    const char *out, *errors;
} Outcome;

Outcome child_run(const char *command, const char *input);

// Both commands succeed, and write the same.
void assert_same_output(const char *one, const char *other, const char *input);

int count_of(const char *text, const char *part);

#endif
