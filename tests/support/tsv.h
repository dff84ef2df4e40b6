// Reads the tables of reference answers, a row at a time. Lines that start with # are comments.
#ifndef SUPPORT_TSV_H
#define SUPPORT_TSV_H

#include <stdbool.h>
#include <stdio.h>

enum { TSV_MAX_COLUMNS = 32, TSV_MAX_LINE = 4096 };

typedef struct {
    char text[TSV_MAX_LINE];
    const char *fields[TSV_MAX_COLUMNS];
    int count;
} TsvLine;

typedef struct {
    const char *path;
    FILE *file;
    int line_number;
    TsvLine header;
    TsvLine row;
} Tsv;

// A missing file or column ends the program with a message.
void tsv_open(Tsv *table, const char *path);
bool tsv_next(Tsv *table); // closes the file after the last row
const char *tsv_text(const Tsv *table, const char *column);
int tsv_number(const Tsv *table, const char *column);

#endif
