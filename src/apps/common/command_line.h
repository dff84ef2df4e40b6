// A program's commands and options as one table, which drives the parser, --help, the manual page
// and the shell completions, so that they cannot disagree.
//
// Options are long, are written `--name value` or `--name=value`, and may stand anywhere before
// `--`. They cannot be abbreviated, since a later option would break the abbreviation. Every
// program also has --help, --version and --generate.
#ifndef APPS_COMMON_COMMAND_LINE_H
#define APPS_COMMON_COMMAND_LINE_H

#include <stdbool.h>
#include <stdint.h>

#include "apps/common/output.h"

enum { MAX_OPTIONS = 64, MAX_OPERANDS = 2 };

typedef enum { VALUE_NONE, VALUE_NUMBER, VALUE_CHOICE, VALUE_TEXT, VALUE_FILE } ValueKind;

typedef struct {
    const char *name;
    const char *help; // shown only for an operand's choices; may be NULL
} Alternative;

// What an option or an operand takes.
typedef struct {
    ValueKind kind;
    const char *placeholder; // "N", "FILE"; a choice without one is shown as "a|b"
    long least;              // of a number
    long most;
    const Alternative *choices; // up to one with no name; matched in either case
} ValueType;

typedef struct {
    const char *name; // without the dashes
    const char *help; // lower case, no full stop
    ValueType value;
} Option;

typedef struct {
    ValueType value; // VALUE_NONE where the command has no such operand
    bool optional;
    bool repeats; // the last operand only
} Operand;

#define OPTION_BIT(index) (UINT64_C(1) << (index))

typedef struct {
    const char *name;    // NULL for the first command, which runs when none is named
    const char *help;    // lower case, no full stop
    const char *details; // sentences for `COMMAND --help` and the manual; may be NULL
    uint64_t options;    // OPTION_BIT of each that it takes
    Operand operands[MAX_OPERANDS];
} Command;

// A further part of the manual page. A line of `text` is a paragraph; one with a tab in it is a
// term and its meaning.
typedef struct {
    const char *title;
    const char *text;
} ManualSection;

typedef struct {
    const char *name;
    const char *summary; // lower case, no full stop
    int manual_volume;   // 6 for games
    const Command *commands;
    int command_count;
    const Option *options;
    int option_count;
    const ManualSection *sections; // up to one with no title; may be NULL
} Program;

typedef struct {
    const char *text; // NULL if it was not given
    long number;      // a number's value, or the index of a choice
} Value;

typedef struct {
    int command;                  // an index into the program's commands
    Value options[MAX_OPTIONS];   // by index into its options; the last mention counts
    Value operands[MAX_OPERANDS]; // the first word of each
    char **words;                 // all the operands, in order
    int word_count;
    Status status; // to exit with, when there is nothing to run
} Arguments;

// Calls output_start() and reads the command line, reordering `argv`. False if the program has only
// to exit with `arguments->status`: --help or the like was answered, or a mistake was reported.
bool command_line_parse(const Program *program, int argc, char **argv, Arguments *arguments);

// Reports a mistake that the table cannot express, and returns STATUS_USAGE.
Status command_line_mistake(const Program *program, const char *format, ...) PRINTF_LIKE(2);

// The option's number or choice, or `otherwise` if it was not given.
long arguments_number(const Arguments *arguments, int option, long otherwise);

#endif
