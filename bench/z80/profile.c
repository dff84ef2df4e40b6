#include "profile.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROWS_SHOWN = 40, MAX_PLACE = 2 * MAX_SYMBOL_NAME };

typedef struct {
    char name[MAX_PLACE];
    uint64_t tstates;
} Cost;

// Gives the name of the place that begins at a symbol, if the symbol is of the kind wanted.
typedef bool PlaceReader(const char *symbol, char *name);

// A global is _NAME, and a static FMODULE$NAME$...
static bool read_function(const char *symbol, char *name)
{
    return sscanf(symbol, "_%127s", name) == 1 || sscanf(symbol, "F%*[^$]$%127[^$]", name) == 1;
}

// C$FILE$LINE$... The library has no lines, so its functions stand for them.
static bool read_line(const char *symbol, char *name)
{
    char file[MAX_SYMBOL_NAME];
    int line;
    if (sscanf(symbol, "C$%127[^$]$%d", file, &line) != 2)
        return sscanf(symbol, "_%127s", name) == 1 && !strchr(name, '$') && name[0] == '_';
    snprintf(name, MAX_PLACE, "%s:%d", file, line);
    return true;
}

static int costliest_first(const void *one, const void *other)
{
    uint64_t a = ((const Cost *)one)->tstates, b = ((const Cost *)other)->tstates;
    return (a < b) - (a > b);
}

static Cost *cost_named(Cost *costs, size_t *count, const char *name)
{
    for (size_t i = 0; i < *count; i++)
        if (strcmp(costs[i].name, name) == 0)
            return &costs[i];
    snprintf(costs[*count].name, MAX_PLACE, "%s", name);
    return &costs[(*count)++];
}

static void print_places(const Linked *program, const uint64_t *tstates_at, PlaceReader *read)
{
    Cost *costs = calloc((size_t)program->symbol_count + 1, sizeof *costs);
    Cost **begins_at = calloc(ADDRESS_SPACE, sizeof(Cost *));
    if (!costs || !begins_at)
        give_up("out of memory");
    size_t count = 0;
    char name[MAX_PLACE];
    for (int i = 0; i < program->symbol_count; i++)
        if (program->symbols[i].value < program->code_end && read(program->symbols[i].name, name))
            begins_at[program->symbols[i].value] = cost_named(costs, &count, name);

    uint64_t total = 0;
    Cost *place = cost_named(costs, &count, "start-up");
    for (long address = program->origin; address < program->code_end; address++) {
        if (begins_at[address])
            place = begins_at[address];
        place->tstates += tstates_at[address];
        total += tstates_at[address];
    }

    qsort(costs, count, sizeof *costs, costliest_first);
    for (size_t i = 0; i < count && i < ROWS_SHOWN && costs[i].tstates > 0; i++)
        printf("%5.1f%% %13llu  %s\n", 100.0 * (double)costs[i].tstates / (double)total,
               (unsigned long long)costs[i].tstates, costs[i].name);
    free(begins_at);
    free(costs);
}

void profile_print(const Linked *program, const uint64_t *tstates_at)
{
    puts("\nBy function");
    print_places(program, tstates_at, read_function);
    puts("\nBy line");
    print_places(program, tstates_at, read_line);
}
