// Parses in two passes: the options, wherever they stand, and then the words that are left.
#include "apps/common/command_line.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "apps/common/describe.h"
#include "apps/common/spelling.h"
#include "notation/ascii.h"

typedef struct {
    const Program *program;
    Arguments *arguments;
    Value common[COMMON_OPTIONS];
} Parser;

Status command_line_mistake(const Program *program, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    complain_with(format, arguments);
    va_end(arguments);
    fprintf(stderr, "Try '%s --help' for more information.\n", program->name);
    return STATUS_USAGE;
}

long arguments_number(const Arguments *arguments, int option, long otherwise)
{
    const Value *value = &arguments->options[option];
    return value->text ? value->number : otherwise;
}

static bool read_number(const Program *program, const char *what, const ValueType *type,
                        Value *value)
{
    char *end;
    errno = 0;
    value->number = strtol(value->text, &end, 10);
    if (end != value->text && !*end && errno == 0 && value->number >= type->least &&
        value->number <= type->most)
        return true;
    command_line_mistake(program, "%s takes a whole number from %ld to %ld, not '%s'", what,
                         type->least, type->most, value->text);
    return false;
}

static int find_choice(const Alternative *choices, Spelling *spelling)
{
    for (int i = 0; choices && choices[i].name; i++) {
        if (ascii_same(choices[i].name, spelling->typed))
            return i;
        spelling_offer(spelling, choices[i].name);
    }
    return -1;
}

static bool read_choice(const Program *program, const char *what, const ValueType *type,
                        Value *value)
{
    Spelling spelling = {.typed = value->text};
    value->number = find_choice(type->choices, &spelling);
    if (value->number >= 0)
        return true;
    if (spelling.best)
        command_line_mistake(program, "%s does not take '%s'; did you mean '%s'?", what,
                             value->text, spelling.best);
    else
        command_line_mistake(program, "%s takes %s, not '%s'", what,
                             describe_choices(type->choices, ", ", " or ").text, value->text);
    return false;
}

static bool read_value(const Program *program, const char *what, const ValueType *type,
                       Value *value)
{
    if (type->kind == VALUE_NUMBER)
        return read_number(program, what, type, value);
    return type->kind != VALUE_CHOICE || read_choice(program, what, type, value);
}

// `word` has no `=value`. Returns the option's index, or -1 after a message.
static int find_option(const Program *program, const char *word)
{
    if (strcmp(word, "-h") == 0)
        return program->option_count + COMMON_HELP;
    if (strcmp(word, "-V") == 0)
        return program->option_count + COMMON_VERSION;
    Spelling spelling = {.typed = word + strspn(word, "-")};
    for (int i = 0; i < option_total(program); i++) {
        if (word[1] == '-' && strcmp(word + 2, option_at(program, i)->name) == 0)
            return i;
        spelling_offer(&spelling, option_at(program, i)->name);
    }
    if (spelling.best)
        command_line_mistake(program, "unknown option '%s'; did you mean '--%s'?", word,
                             spelling.best);
    else
        command_line_mistake(program, "unknown option '%s'", word);
    return -1;
}

// Returns how many words it took, or 0 after a message.
static int read_option(Parser *parser, char *const *words)
{
    const Program *program = parser->program;
    const char *equals = strchr(words[0], '=');
    Phrase name;
    snprintf(name.text, sizeof name.text, "%.*s", (int)strcspn(words[0], "="), words[0]);
    int index = find_option(program, name.text);
    if (index < 0)
        return 0;

    const ValueType *type = &option_at(program, index)->value;
    int own = program->option_count;
    Value *value = index < own ? &parser->arguments->options[index] : &parser->common[index - own];
    if (type->kind == VALUE_NONE) {
        *value = (Value){.text = "", .number = 1};
        if (equals)
            command_line_mistake(program, "%s takes no value", name.text);
        return equals ? 0 : 1;
    }
    value->text = equals ? equals + 1 : words[1];
    if (!value->text || (!equals && strncmp(value->text, "--", 2) == 0)) {
        command_line_mistake(program, "%s needs a value: %s", name.text,
                             describe_option(option_at(program, index)).text);
        return 0;
    }
    if (!read_value(program, name.text, type, value))
        return 0;
    return equals ? 1 : 2;
}

// A lone dash and a negative number are operands.
static bool is_option(const char *word)
{
    return word[0] == '-' && word[1] != '\0' && !ascii_is_digit(word[1]);
}

// Moves the words that are no options to the front of `words`.
static bool read_options(Parser *parser, char **words)
{
    Arguments *arguments = parser->arguments;
    arguments->words = words;
    bool options_ended = false;
    while (*words) {
        int taken = 1;
        if (options_ended || !is_option(*words))
            arguments->words[arguments->word_count++] = *words;
        else if (strcmp(*words, "--") == 0)
            options_ended = true;
        else
            taken = read_option(parser, words);
        if (taken == 0)
            return false;
        words += taken;
    }
    return true;
}

static void drop_word(Arguments *arguments)
{
    arguments->words++;
    arguments->word_count--;
}

// The first word names a command, or is the main command's operand.
static bool read_command(Parser *parser)
{
    const Program *program = parser->program;
    Arguments *arguments = parser->arguments;
    if (arguments->word_count > 0 && strcmp(arguments->words[0], "help") == 0) {
        parser->common[COMMON_HELP].text = "";
        drop_word(arguments);
    }
    if (arguments->word_count == 0)
        return true;

    Spelling spelling = {.typed = arguments->words[0]};
    for (int i = 1; i < program->command_count; i++) {
        if (ascii_same(spelling.typed, program->commands[i].name)) {
            arguments->command = i;
            drop_word(arguments);
            return true;
        }
        spelling_offer(&spelling, program->commands[i].name);
    }
    const ValueType *operand = &program->commands[0].operands[0].value;
    bool takes_anything = operand->kind != VALUE_NONE && operand->kind != VALUE_CHOICE;
    if (takes_anything || find_choice(operand->choices, &spelling) >= 0)
        return true;
    if (spelling.best)
        command_line_mistake(program, "unknown command '%s'; did you mean '%s'?", spelling.typed,
                             spelling.best);
    else if (operand->choices)
        command_line_mistake(program, "unknown command '%s'; %s is %s", spelling.typed,
                             describe_value(operand).text,
                             describe_choices(operand->choices, ", ", " or ").text);
    else
        command_line_mistake(program, "unknown command '%s'", spelling.typed);
    return false;
}

static bool read_operands(const Program *program, Arguments *arguments)
{
    const Command *command = &program->commands[arguments->command];
    const char *name = command->name ? command->name : program->name;
    int word = 0;
    for (int i = 0; i < MAX_OPERANDS && command->operands[i].value.kind != VALUE_NONE; i++) {
        const Operand *operand = &command->operands[i];
        if (word == arguments->word_count) {
            if (!operand->optional)
                command_line_mistake(program, "%s needs %s", name,
                                     describe_value(&operand->value).text);
            return operand->optional;
        }
        arguments->operands[i].text = arguments->words[word];
        if (!read_value(program, name, &operand->value, &arguments->operands[i]))
            return false;
        word = operand->repeats ? arguments->word_count : word + 1;
    }
    if (word < arguments->word_count)
        command_line_mistake(program, "unexpected '%s'", arguments->words[word]);
    return word == arguments->word_count;
}

static bool options_fit_command(const Program *program, const Arguments *arguments)
{
    const Command *command = &program->commands[arguments->command];
    for (int i = 0; i < program->option_count; i++) {
        if (!arguments->options[i].text || command_takes(program, command, i))
            continue;
        const Command *owner = program->commands;
        while (!command_takes(program, owner, i) &&
               owner + 1 < program->commands + program->command_count)
            owner++;
        if (command->name)
            command_line_mistake(program, "%s does not take --%s", command->name,
                                 program->options[i].name);
        else
            command_line_mistake(program, "--%s belongs to '%s %s'", program->options[i].name,
                                 program->name, owner->name);
        return false;
    }
    return true;
}

static bool answer_common_option(const Parser *parser)
{
    static void (*const generators[])(const Program *) = {[GENERATE_MAN] = write_manual,
                                                          [GENERATE_BASH] = write_bash_completion,
                                                          [GENERATE_ZSH] = write_zsh_completion,
                                                          [GENERATE_FISH] = write_fish_completion};
    const Program *program = parser->program;
    if (parser->common[COMMON_HELP].text)
        write_help(program, &program->commands[parser->arguments->command]);
    else if (parser->common[COMMON_VERSION].text)
        printf("%s %s\n", program->name, ZEDCADE_VERSION);
    else if (parser->common[COMMON_GENERATE].text)
        generators[parser->common[COMMON_GENERATE].number](program);
    else
        return false;
    return true;
}

bool command_line_parse(const Program *program, int argc, char **argv, Arguments *arguments)
{
    output_start(program->name);
    *arguments = (Arguments){.status = STATUS_USAGE};
    Parser parser = {.program = program, .arguments = arguments};
    if (!read_options(&parser, argv + (argc > 0)) || !read_command(&parser))
        return false;
    if (answer_common_option(&parser)) {
        arguments->status = (Status)output_finish(STATUS_OK);
        return false;
    }
    if (!options_fit_command(program, arguments) || !read_operands(program, arguments))
        return false;
    arguments->status = STATUS_OK;
    return true;
}
