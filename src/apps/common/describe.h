// The command table written out: for people, for man and for the shells. All go to standard output.
#ifndef APPS_COMMON_DESCRIBE_H
#define APPS_COMMON_DESCRIBE_H

#include "apps/common/command_line.h"

// The options that every program has. They are numbered after its own.
enum { COMMON_HELP, COMMON_VERSION, COMMON_GENERATE, COMMON_OPTIONS };
enum { GENERATE_MAN, GENERATE_BASH, GENERATE_ZSH, GENERATE_FISH };

// What the functions below return is short-lived text, held by value.
typedef struct {
    char text[256];
} Phrase;

int option_total(const Program *program);
const Option *option_at(const Program *program, int index);
bool command_takes(const Program *program, const Command *command, int option);

Phrase describe_choices(const Alternative *choices, const char *between, const char *before_last);
Phrase describe_option(const Option *option); // "--level N"
Phrase describe_usage(const Program *program,
                      const Command *command); // "name move GAME [OPTION]..."
Phrase describe_value(const ValueType *value);

void write_help(const Program *program, const Command *command);
void write_manual(const Program *program);
void write_bash_completion(const Program *program);
void write_zsh_completion(const Program *program);
void write_fish_completion(const Program *program);

#endif
