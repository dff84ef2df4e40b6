#include "support/tsv.h"

#include <stdlib.h>
#include <string.h>

static _Noreturn void give_up(const Tsv *table, const char *cause, const char *detail)
{
    fprintf(stderr, "%s:%d: %s%s\n", table->path, table->line_number, cause, detail);
    exit(EXIT_FAILURE);
}

static bool read_line(Tsv *table, TsvLine *line)
{
    do {
        if (!fgets(line->text, sizeof line->text, table->file))
            return false;
        table->line_number++;
    } while (line->text[0] == '#');

    line->text[strcspn(line->text, "\r\n")] = '\0';
    line->count = 0;
    for (char *field = line->text; field && line->count < TSV_MAX_COLUMNS;) {
        line->fields[line->count++] = field;
        field = strchr(field, '\t');
        if (field)
            *field++ = '\0';
    }
    return true;
}

void tsv_open(Tsv *table, const char *path)
{
    *table = (Tsv){.path = path, .file = fopen(path, "r")};
    if (!table->file || !read_line(table, &table->header))
        give_up(table, "cannot read the table", "");
}

bool tsv_next(Tsv *table)
{
    if (read_line(table, &table->row))
        return true;
    fclose(table->file);
    return false;
}

const char *tsv_text(const Tsv *table, const char *column)
{
    for (int i = 0; i < table->header.count && i < table->row.count; i++)
        if (strcmp(table->header.fields[i], column) == 0)
            return table->row.fields[i];
    give_up(table, "no column ", column);
}

int tsv_number(const Tsv *table, const char *column)
{
    return (int)strtol(tsv_text(table, column), NULL, 10);
}
