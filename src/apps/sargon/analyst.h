// What the commands that work through files share: the batch being searched, the file being read,
// and the progress line.
#ifndef APPS_SARGON_ANALYST_H
#define APPS_SARGON_ANALYST_H

#include "analysis/batch.h"
#include "analysis/review_batch.h"
#include "apps/common/output.h"
#include "notation/decoder.h"

typedef struct {
    bool is_review; // which uses `reviews` in place of `batch`
    SearchBatch batch;
    ReviewBatch reviews;
    Searcher searchers[MAX_THREADS];

    const char *path;
    TextHints hints;
    Decoder decoder;
    int64_t size, bytes_read; // the size is 0 if it is not known

    bool shows_progress, progress_is_up;
    int64_t progress_time;
    long tests, solved, points, most_points;

    Status status;
    bool out_of_memory;
} Analyst;

// Fits the `progress` of either batch.
void analyst_show_progress(void *context, long searched);

void analyst_hide_progress(Analyst *analyst);

// Takes the progress line out of the way of results, if they go to the same place.
void analyst_make_way(Analyst *analyst);

// Reports bad input in the current file.
void analyst_complain(Analyst *analyst, long line, const char *message);

// Tells of something doubtful there, and of the option that settles it, if any. The status stays.
void analyst_warn(Analyst *analyst, long line, const char *message, const char *option);

// Each reads the decoder to its end, and returns whether it met anything, good or bad.
bool analyse_games(Analyst *analyst);
bool analyse_positions(Analyst *analyst);
bool review_games(Analyst *analyst);

#endif
