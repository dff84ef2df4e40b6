// --help.
#include <ctype.h>
#include <string.h>

#include "apps/common/describe.h"

enum { HELP_COLUMN = 26, HELP_WIDTH = 79 };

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

    Phrase sentence;
    snprintf(sentence.text, sizeof sentence.text, "%s.",
             is_main ? program->summary : command->help);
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
