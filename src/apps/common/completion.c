// The command table as completion scripts for bash, zsh and fish.
#include "apps/common/describe.h"

#include <string.h>

static Phrase choice_words(const ValueType *value)
{
    Phrase none = {""};
    return value->kind == VALUE_CHOICE ? describe_choices(value->choices, " ", " ") : none;
}

static void write_command_names(const Program *program, const char *between)
{
    for (int i = 1; i < program->command_count; i++)
        printf("%s%s", i > 1 ? between : "", program->commands[i].name);
}

// For the inside of single quotes, with a backslash before each of `special`.
static void write_quoted(const char *text, const char *special)
{
    for (; *text; text++) {
        if (*text == '\'')
            fputs("'\\''", stdout);
        else
            printf("%s%c", strchr(special, *text) ? "\\" : "", *text);
    }
}

// The main command comes last, as the default of a `case`.
static const Command *case_command(const Program *program, int index)
{
    return &program->commands[(index + 1) % program->command_count];
}

static void write_bash_offer(const ValueType *value)
{
    if (value->kind == VALUE_FILE)
        fputs("files=1", stdout);
    else
        printf("words='%s'", choice_words(value).text);
}

static void write_bash_command(const Program *program, const Command *command)
{
    printf("    %s)\n        options='", command->name ? command->name : "*");
    for (int i = 0; i < option_total(program); i++) {
        if (command_takes(program, command, i))
            printf(" --%s", option_at(program, i)->name);
    }
    fputs("'\n        ", stdout);
    write_bash_offer(&command->operands[0].value);
    if (command->operands[1].value.kind == VALUE_FILE)
        printf("\n        if [[ $before != %s ]]; then files=1; fi", command->name);
    if (!command->name) {
        fputs("\n        words+=' ", stdout);
        write_command_names(program, " ");
        putchar('\'');
    }
    puts(" ;;");
}

void write_bash_completion(const Program *program)
{
    printf("_%s() {\n", program->name);
    puts("    local typed=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}\n"
         "    local command='' options='' words='' files='' word\n"
         "    if [[ $typed == = ]]; then typed=''; fi\n"
         "    if [[ $before == = ]]; then before=${COMP_WORDS[COMP_CWORD - 2]}; fi\n"
         "    for word in \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do\n"
         "        if [[ -z $command && $word != -* ]]; then");
    fputs("            case $word in ", stdout);
    write_command_names(program, " | ");
    puts(") command=$word ;; esac\n        fi\n    done\n    case $command in");
    for (int i = 0; i < program->command_count; i++)
        write_bash_command(program, case_command(program, i));
    puts("    esac\n"
         "    if [[ $typed == -* ]]; then words=$options files=''; fi\n"
         "    case $before in");
    for (int i = 0; i < option_total(program); i++) {
        const Option *option = option_at(program, i);
        if (option->value.kind == VALUE_NONE)
            continue;
        printf("    --%s) files='' ", option->name);
        write_bash_offer(&option->value);
        puts(" ;;");
    }
    puts("    esac\n"
         "    COMPREPLY=()\n"
         "    if [[ -n $files ]]; then compopt -o filenames 2>/dev/null; fi\n"
         "    while IFS= read -r word; do COMPREPLY+=(\"$word\"); done < <(\n"
         "        if [[ -n $files ]]; then compgen -f -- \"$typed\"\n"
         "        else compgen -W \"$words\" -- \"$typed\"; fi)\n"
         "}");
    printf("complete -F _%s %s\n", program->name, program->name);
}

// The `:message:action` of an _arguments specification.
static void write_zsh_action(const ValueType *value)
{
    printf(":%s:", describe_value(value).text);
    if (value->kind == VALUE_CHOICE)
        printf("(%s)", choice_words(value).text);
    else
        fputs(value->kind == VALUE_FILE ? "_files" : " ", stdout);
}

static void write_zsh_command(const Program *program, const Command *command)
{
    printf("%s)\n    ", command->name ? command->name : "*");
    fputs(command->name ? "shift words; (( CURRENT-- )); _arguments" : "_arguments", stdout);
    for (int i = 0; i < option_total(program); i++) {
        const Option *option = option_at(program, i);
        if (!command_takes(program, command, i))
            continue;
        bool has_value = option->value.kind != VALUE_NONE;
        printf(" \\\n        '--%s%s[", option->name, has_value ? "=" : "");
        write_quoted(option->help, "[]\\");
        putchar(']');
        if (has_value)
            write_zsh_action(&option->value);
        putchar('\'');
    }
    if (!command->name) {
        printf(" \\\n        '1:command:(%s ", choice_words(&command->operands[0].value).text);
        write_command_names(program, " ");
        fputs(")'", stdout);
    }
    for (int i = 0; command->name && i < MAX_OPERANDS; i++) {
        const Operand *operand = &command->operands[i];
        if (operand->value.kind == VALUE_NONE)
            break;
        printf(" \\\n        '%s", operand->repeats ? "*" : "");
        write_zsh_action(&operand->value);
        putchar('\'');
    }
    puts(" ;;");
}

void write_zsh_completion(const Program *program)
{
    printf("#compdef %s\ncase $(( CURRENT > 2 ))$words[2] in\n", program->name);
    for (int i = 0; i < program->command_count; i++) {
        const Command *command = case_command(program, i);
        fputs(command->name ? "1" : "", stdout);
        write_zsh_command(program, command);
    }
    puts("esac");
}

static void start_fish_rule(const Program *program, const Command *command)
{
    printf("complete -c %s -n '%s__fish_seen_subcommand_from ", program->name,
           command->name ? "" : "not ");
    if (command->name)
        fputs(command->name, stdout);
    else
        write_command_names(program, " ");
    putchar('\'');
}

static void end_fish_rule(const ValueType *value, const char *help)
{
    if (value && value->kind == VALUE_FILE)
        fputs(" -F", stdout);
    if (value && value->kind == VALUE_CHOICE)
        printf(" -a '%s'", choice_words(value).text);
    if (help) {
        fputs(" -d '", stdout);
        write_quoted(help, "\\");
        putchar('\'');
    }
    putchar('\n');
}

static void write_fish_command(const Program *program, const Command *command)
{
    if (command->name) {
        start_fish_rule(program, program->commands);
        printf(" -a %s", command->name);
        end_fish_rule(NULL, command->help);
    }
    for (int i = 0; i < MAX_OPERANDS; i++) {
        const ValueType *operand = &command->operands[i].value;
        if (operand->kind == VALUE_FILE || operand->kind == VALUE_CHOICE) {
            start_fish_rule(program, command);
            end_fish_rule(operand, NULL);
        }
    }
    for (int i = 0; i < option_total(program); i++) {
        const Option *option = option_at(program, i);
        if (!command_takes(program, command, i))
            continue;
        start_fish_rule(program, command);
        ValueKind kind = option->value.kind;
        printf(" -l %s%s", option->name,
               kind == VALUE_NONE   ? ""
               : kind == VALUE_FILE ? " -r"
                                    : " -x");
        end_fish_rule(&option->value, option->help);
    }
}

void write_fish_completion(const Program *program)
{
    printf("complete -c %s -f\n", program->name);
    for (int i = 0; i < program->command_count; i++)
        write_fish_command(program, &program->commands[i]);
}
