// The command table as a manual page, in the man macros.
#include "apps/common/describe.h"

#include <ctype.h>
#include <string.h>

static void write_escaped(const char *text, size_t length)
{
    if (*text == '.')
        fputs("\\&", stdout);
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '-')
            fputs("\\-", stdout);
        else if (text[i] == '\\')
            fputs("\\e", stdout);
        else if (text[i] == '\'')
            fputs("\\(aq", stdout);
        else
            putchar(text[i] == '\n' ? ' ' : text[i]);
    }
}

static void write_line(const char *before, const char *text, const char *after)
{
    fputs(before, stdout);
    write_escaped(text, strlen(text));
    puts(after);
}

static void write_term(const char *term, const char *meaning)
{
    write_line(".TP\n\\fB", term, "\\fR");
    write_line("", meaning, "");
}

static void write_command(const Program *program, const Command *command)
{
    write_line(".SS ", describe_usage(program, command).text, "");
    putchar(toupper((unsigned char)command->help[0]));
    write_line("", command->help + 1, ".");
    if (command->details)
        write_line("", command->details, "");
    for (int i = 0; i < MAX_OPERANDS; i++) {
        const Alternative *choice = command->operands[i].value.choices;
        for (; choice && choice->help; choice++)
            write_term(choice->name, choice->help);
    }
    if (!command->options)
        return;
    puts(".PP\nOptions:");
    for (int i = 0; i < program->option_count; i++) {
        if (command_takes(program, command, i))
            write_line("\\fB\\-\\-", program->options[i].name, "\\fR");
    }
}

static void write_section(const ManualSection *section)
{
    fputs(".SH ", stdout);
    for (const char *c = section->title; *c; c++)
        putchar(toupper((unsigned char)*c));
    putchar('\n');
    for (const char *line = section->text; *line; line += strspn(line, "\n")) {
        size_t term = strcspn(line, "\t\n");
        if (line[term] == '\t') {
            fputs(".TP\n\\fB", stdout);
            write_escaped(line, term);
            puts("\\fR");
            line += term + 1;
        } else if (line != section->text) {
            puts(".PP");
        }
        size_t length = strcspn(line, "\n");
        write_escaped(line, length);
        putchar('\n');
        line += length;
    }
}

void write_manual(const Program *program)
{
    fputs(".TH ", stdout);
    for (const char *c = program->name; *c; c++)
        putchar(toupper((unsigned char)*c));
    printf(" %d \"\" \"Zedcade %s\"\n", program->manual_volume, ZEDCADE_VERSION);
    puts(".nh\n.ad l");
    printf(".SH NAME\n%s", program->name);
    write_line(" \\- ", program->summary, "");

    puts(".SH SYNOPSIS\n.nf");
    for (int i = 0; i < program->command_count; i++)
        write_line("", describe_usage(program, &program->commands[i]).text, "");
    puts(".fi\n.SH DESCRIPTION");
    for (int i = 0; i < program->command_count; i++)
        write_command(program, &program->commands[i]);

    puts(".SH OPTIONS");
    for (int i = 0; i < option_total(program); i++)
        write_term(describe_option(option_at(program, i)).text, option_at(program, i)->help);

    puts(".SH EXIT STATUS");
    write_term("0", "success");
    write_term("1", "bad input, or a failed write");
    write_term("2", "a wrong command line");
    for (const ManualSection *section = program->sections; section && section->title; section++)
        write_section(section);
}
