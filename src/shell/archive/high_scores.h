// The stored games behind a table of high scores. Release 1's totals have none.
#ifndef SHELL_ARCHIVE_HIGH_SCORES_H
#define SHELL_ARCHIVE_HIGH_SCORES_H

#include "shell/archive/archive.h"

// The best first, and NULL for the rest. They are good until the archive next changes.
void high_scores_list(Archive *archive, const GameType *type, int table,
                      const Summary *best[HIGH_SCORES]);

// Lists the record's own table, and returns its place there from 0; or -1.
int high_scores_place(Archive *archive, const Record *record, const Summary *best[HIGH_SCORES]);

#endif
