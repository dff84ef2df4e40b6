// What the analysis of games and of positions share: a team of thinkers that takes a batch of
// positions at a time, the file being read, and the progress line.
//
// Every search starts afresh, so the output does not depend on the number of threads.
#ifndef APPS_SARGON_ANALYST_H
#define APPS_SARGON_ANALYST_H

#include "apps/common/output.h"
#include "notation/decoder.h"
#include "thinker/thinker.h"

enum { BATCH_SIZE = 256 };

typedef struct {
    Task task;
    int threads;
    Thinker thinkers[MAX_THREADS];

    int count; // in the batch
    Game games[BATCH_SIZE];
    Finding findings[BATCH_SIZE];
    atomic_int next;

    const char *path;
    Decoder decoder;
    int64_t size, bytes_read; // the size is 0 if it is not known

    bool shows_progress, progress_is_up;
    int64_t progress_time;
    atomic_long searched;
    long tests, solved;

    Status status;
    atomic_bool out_of_memory;
} Analyst;

// Fills in the findings of the batch. False if the analysis cannot go on.
bool analyst_search(Analyst *analyst);

void analyst_hide_progress(Analyst *analyst);

// Takes the progress line out of the way of results, if they go to the same place.
void analyst_make_way(Analyst *analyst);

// Reports bad input in the current file.
void analyst_complain(Analyst *analyst, long line, const char *message);

// Each reads the decoder to its end, and returns whether it met anything, good or bad.
bool analyse_games(Analyst *analyst);
bool analyse_positions(Analyst *analyst);

#endif
