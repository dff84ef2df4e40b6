#include "z80/linked.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_LINE = 1024, MAX_PATH = 4096 };
enum { HEX_DATA = 0, HEX_UPPER_ADDRESS = 4 };

void give_up(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(EXIT_FAILURE);
}

FILE *open_or_give_up(const char *path, const char *mode)
{
    FILE *file = fopen(path, mode);
    if (!file)
        give_up("%s: %s", path, strerror(errno));
    return file;
}

void close_or_give_up(FILE *file, const char *path)
{
    if (ferror(file) || fclose(file) != 0)
        give_up("%s: %s", path, strerror(errno));
}

static FILE *open_part(const char *stem, const char *extension)
{
    char path[MAX_PATH];
    snprintf(path, sizeof path, "%s.%s", stem, extension);
    return open_or_give_up(path, "r");
}

static void add_symbol(Linked *program, const char *name, long value)
{
    Symbol *grown = realloc(program->symbols, (size_t)(program->symbol_count + 1) * sizeof *grown);
    if (!grown)
        give_up("%s: out of memory", program->name);
    program->symbols = grown;
    Symbol *symbol = &grown[program->symbol_count++];
    snprintf(symbol->name, sizeof symbol->name, "%s", name);
    symbol->value = value;
}

static void read_symbols(Linked *program, const char *stem)
{
    FILE *file = open_part(stem, "noi");
    char line[MAX_LINE], name[MAX_SYMBOL_NAME];
    unsigned long value;
    while (fgets(line, sizeof line, file))
        if (sscanf(line, "DEF %127s %lx", name, &value) == 2)
            add_symbol(program, name, (long)value);
    fclose(file);
}

// Intel HEX. Bytes past 64K are dropped: such a program fails the check of its size.
static void read_bytes(Linked *program, const char *stem)
{
    FILE *file = open_part(stem, "ihx");
    char line[MAX_LINE];
    unsigned count, address, type, byte, upper = 0;
    for (int number = 1; fgets(line, sizeof line, file); number++) {
        if (sscanf(line, ":%2x%4x%2x", &count, &address, &type) != 3 ||
            strlen(line) < 11 + 2 * count)
            give_up("%s.ihx:%d: not an Intel HEX record", stem, number);
        if (type == HEX_UPPER_ADDRESS)
            sscanf(line + 9, "%4x", &upper);
        for (unsigned i = 0; type == HEX_DATA && upper == 0 && i < count; i++)
            if (sscanf(line + 9 + 2 * i, "%2x", &byte) == 1 && address + i < ADDRESS_SPACE)
                program->memory[address + i] = (uint8_t)byte;
    }
    fclose(file);
}

// The linker gives each area's start as s__AREA and its length as l__AREA.
static long end_of_areas(const Linked *program)
{
    long end = 0;
    for (int i = 0; i < program->symbol_count; i++) {
        Symbol length = program->symbols[i];
        if (strncmp(length.name, "l__", 3) != 0 || length.value == 0)
            continue;
        length.name[0] = 's';
        long area_end = linked_symbol(program, length.name) + length.value;
        if (area_end > end)
            end = area_end;
    }
    return end;
}

Linked *linked_read(const char *stem)
{
    Linked *program = calloc(1, sizeof *program);
    if (!program)
        give_up("%s: out of memory", stem);
    const char *slash = strrchr(stem, '/');
    snprintf(program->name, sizeof program->name, "%s", slash ? slash + 1 : stem);
    read_symbols(program, stem);
    read_bytes(program, stem);
    program->origin = linked_symbol(program, "s__CODE");
    program->code_end = linked_symbol(program, "s__DATA");
    program->data_end = end_of_areas(program);
    program->stack_top = linked_symbol(program, "stack_top");
    program->stack_reserve = linked_symbol(program, "stack_reserve");
    return program;
}

void linked_free(Linked *program)
{
    free(program->symbols);
    free(program);
}

long linked_symbol(const Linked *program, const char *name)
{
    for (int i = 0; i < program->symbol_count; i++)
        if (strcmp(program->symbols[i].name, name) == 0)
            return program->symbols[i].value;
    give_up("%s: no symbol %s", program->name, name);
}

long linked_spare(const Linked *program)
{
    return program->stack_top - program->stack_reserve - program->data_end;
}

void linked_check_fit(const Linked *program)
{
    if (linked_spare(program) < 0)
        give_up("%s does not fit: %ld bytes of code, %ld of data and %ld of stack are %ld more "
                "than the %ld from 0x%04lX to 0x%04lX",
                program->name, program->code_end - program->origin,
                program->data_end - program->code_end, program->stack_reserve,
                -linked_spare(program), program->stack_top - program->origin, program->origin,
                program->stack_top);
}
