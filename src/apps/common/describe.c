// The phrases that help, manual and completions share, and --help itself.
#include "apps/common/describe.h"

#include <ctype.h>
#include <string.h>

enum { HELP_COLUMN = 26, HELP_WIDTH = 79 };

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

// Goes on from `indent`, where the cursor stands.
static void write_wrapped(const char *text, int indent)
{
    int column = indent;
    while (*text) {
        int length = (int)strcspn(text, " \n");
        if (column > indent && column + 1 + length > HELP_WIDTH) {
            printf("\n%*s", indent, "");
            column = indent;
        }
        column += printf("%s%.*s", column > indent ? " " : "", length, text);
        text += length;
        text += strspn(text, " \n");
    }
    putchar('\n');
}

static void write_entry(const char *term, const char *meaning)
{
    int column = printf("  %s", term);
    if (column + 2 > HELP_COLUMN) {
        putchar('\n');
        column = 0;
    }
    printf("%*s", HELP_COLUMN - column, "");
    write_wrapped(meaning, HELP_COLUMN);
}

static void write_operand_choices(const ValueType *value)
{
    if (value->kind != VALUE_CHOICE || !value->choices->help)
        return;
    printf("\n%s is one of:\n", describe_value(value).text);
    for (const Alternative *choice = value->choices; choice->name; choice++)
        write_entry(choice->name, choice->help);
}

static void write_commands(const Program *program)
{
    if (program->command_count < 2)
        return;
    printf("\nCommands (see '%s COMMAND --help'):\n", program->name);
    for (int i = 1; i < program->command_count; i++)
        write_entry(program->commands[i].name, program->commands[i].help);
}

void write_help(const Program *program, const Command *command)
{
    bool is_main = command == program->commands;
    printf("Usage: %s\n", describe_usage(program, command).text);
    for (int i = 1; is_main && i < program->command_count; i++)
        printf("  or:  %s\n", describe_usage(program, &program->commands[i]).text);

    Phrase sentence = {""};
    add(&sentence, is_main ? program->summary : command->help);
    add(&sentence, ".");
    sentence.text[0] = (char)toupper((unsigned char)sentence.text[0]);
    write_wrapped(sentence.text, 0);
    if (command->details) {
        putchar('\n');
        write_wrapped(command->details, 0);
    }
    for (int i = 0; i < MAX_OPERANDS; i++)
        write_operand_choices(&command->operands[i].value);
    if (is_main)
        write_commands(program);

    puts("\nOptions:");
    for (int i = 0; i < option_total(program); i++) {
        if (command_takes(program, command, i))
            write_entry(describe_option(option_at(program, i)).text, option_at(program, i)->help);
    }
}
