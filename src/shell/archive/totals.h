// The scores: the games that count, on top of what release 1 counted. Its totals from each device
// are a file of their own, so that no merging adds them twice.
#ifndef SHELL_ARCHIVE_TOTALS_H
#define SHELL_ARCHIVE_TOTALS_H

#include "shell/archive/catalogue.h"
#include "shell/archive/safe_file.h"
#include "shell/archive/scores.h"

#define TOTALS_FOLDER "totals/"

typedef struct {
    Scores sum;
    uint64_t stamps; // a hash of its files'
} Totals;

// Reads the files again if they have changed, and returns whether they had.
bool totals_scan(Totals *totals, SafeFiles *files);

// Stores one device's totals, which may have grown since they were last stored.
void totals_take(SafeFiles *files, GameId device, const Scores *scores);

// Works the scores out, and marks the entries that count.
void totals_count(const Totals *totals, Catalogue *catalogue, Scores *scores);

// scores_read(), as a FileParser.
bool totals_parse(void *scores, Decoder *text, ReadError *error);

#endif
