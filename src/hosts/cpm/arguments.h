// What the player says on the command line, since CP/M cannot tell: in any order, whether the
// terminal has colour, the processor's speed and the line's.
#ifndef HOSTS_CPM_ARGUMENTS_H
#define HOSTS_CPM_ARGUMENTS_H

typedef enum { ARGUMENTS_NONE, ARGUMENTS_GIVEN, ARGUMENTS_BAD } Arguments;

// Sets up the clock and the terminal, or prints the fault and the usage.
Arguments arguments_read(const char *program);

#endif
