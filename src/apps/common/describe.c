// The phrases that help, manual and completions share.
#include "apps/common/describe.h"

#include <string.h>

static const Alternative generated[] = {[GENERATE_MAN] = {"man", NULL},
                                        [GENERATE_BASH] = {"bash", NULL},
                                        [GENERATE_ZSH] = {"zsh", NULL},
                                        [GENERATE_FISH] = {"fish", NULL},
                                        {NULL, NULL}};

static const Option common_options[COMMON_OPTIONS] = {
    [COMMON_HELP] = {.name = "help", .help = "show the help and exit"},
    [COMMON_VERSION] = {.name = "version", .help = "show the version and exit"},
    [COMMON_GENERATE] = {.name = "generate",
                         .help = "write the manual page or a shell's completion script",
                         .value = {.kind = VALUE_CHOICE, .choices = generated}}};

int option_total(const Program *program)
{
    return program->option_count + COMMON_OPTIONS;
}

const Option *option_at(const Program *program, int index)
{
    int own = program->option_count;
    return index < own ? &program->options[index] : &common_options[index - own];
}

bool command_takes(const Program *program, const Command *command, int option)
{
    if (option < program->option_count)
        return (command->options & OPTION_BIT(option)) != 0;
    return option - program->option_count == COMMON_HELP || command == program->commands;
}

static void add(Phrase *phrase, const char *text)
{
    size_t used = strlen(phrase->text);
    snprintf(phrase->text + used, sizeof phrase->text - used, "%s", text);
}

Phrase describe_choices(const Alternative *choices, const char *between, const char *before_last)
{
    Phrase phrase = {""};
    for (const Alternative *choice = choices; choice->name; choice++) {
        if (choice != choices)
            add(&phrase, choice[1].name ? between : before_last);
        add(&phrase, choice->name);
    }
    return phrase;
}

Phrase describe_value(const ValueType *value)
{
    if (!value->placeholder && value->kind == VALUE_CHOICE)
        return describe_choices(value->choices, "|", "|");
    Phrase phrase = {""};
    add(&phrase, value->placeholder ? value->placeholder : "VALUE");
    return phrase;
}

Phrase describe_option(const Option *option)
{
    Phrase phrase = {"--"};
    add(&phrase, option->name);
    if (option->value.kind != VALUE_NONE) {
        add(&phrase, " ");
        add(&phrase, describe_value(&option->value).text);
    }
    return phrase;
}

Phrase describe_usage(const Program *program, const Command *command)
{
    Phrase phrase = {""};
    add(&phrase, program->name);
    if (command->name) {
        add(&phrase, " ");
        add(&phrase, command->name);
    }
    for (int i = 0; i < MAX_OPERANDS && command->operands[i].value.kind != VALUE_NONE; i++) {
        const Operand *operand = &command->operands[i];
        add(&phrase, operand->optional ? " [" : " ");
        add(&phrase, describe_value(&operand->value).text);
        add(&phrase, operand->optional ? "]" : "");
        add(&phrase, operand->repeats ? "..." : "");
    }
    add(&phrase, command->options ? " [OPTION]..." : "");
    return phrase;
}
