// `sargon analyse` and `sargon review`: opens each file, and tells by its content whether it holds
// games or positions.
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "apps/sargon/analyst.h"
#include "apps/sargon/commands.h"
#include "notation/epd.h"
#include "system/services.h"
#include "system/system.h"

// Each thread has a table of its own, and a shallow search is quicker with a small one.
enum { SHALLOW_DEPTH = 6, SHALLOW_MEGABYTES = 1 };

typedef struct {
    Analyst *analyst;
    FILE *file;
    int error;
} InputFile;

static size_t fetch(void *context, uint8_t *bytes, size_t capacity)
{
    InputFile *source = context;
    size_t count = fread(bytes, 1, capacity, source->file);
    if (ferror(source->file) && !source->error)
        source->error = errno;
    source->analyst->bytes_read += (int64_t)count;
    return count;
}

// Returns NULL, or what the file lacks.
static const char *read_content(Analyst *analyst)
{
    bool has_positions = epd_lies_ahead(&analyst->decoder);
    if (analyst->is_review && has_positions && epd_see(&analyst->decoder) != EPD_SEES_MOVES)
        return "holds positions, and only games (PGN) can be reviewed; try `sargon analyse`";
    if (analyst->is_review)
        return review_games(analyst) ? NULL : "found no game (PGN)";
    bool met_any = has_positions ? analyse_positions(analyst) : analyse_games(analyst);
    return met_any ? NULL : "found no game (PGN) and no position (EPD or FEN)";
}

static void analyse_stream(Analyst *analyst, FILE *file)
{
    struct stat facts;
    analyst->size = fstat(fileno(file), &facts) == 0 && S_ISREG(facts.st_mode) ? facts.st_size : 0;
    analyst->bytes_read = 0;
    InputFile source = {.analyst = analyst, .file = file};
    decoder_open(&analyst->decoder, fetch, &source);
    analyst->decoder.hints = analyst->hints;
    const char *lack = read_content(analyst);
    if (source.error)
        analyst_complain(analyst, 0, strerror(source.error));
    else if (analyst->out_of_memory)
        analyst_complain(analyst, 0, "no memory to analyse it with");
    else if (lack)
        analyst_complain(analyst, 0, lack);
}

static void analyse_file(Analyst *analyst, const char *path)
{
    bool is_standard = strcmp(path, "-") == 0;
    analyst->path = is_standard ? "standard input" : path;
    FILE *file = is_standard ? stdin : fopen(path, "rb");
    if (!file) {
        analyst_complain(analyst, 0, strerror(errno));
        return;
    }
    analyse_stream(analyst, file);
    if (!is_standard)
        fclose(file);
}

static Status run(const SearchRequest *request, TextHints hints, bool is_review, char *const *paths,
                  int path_count)
{
    Analyst *analyst = calloc(1, sizeof *analyst);
    if (!analyst) {
        complain("no memory to analyse with");
        return STATUS_FAILED;
    }
    SearchBatch *batch = &analyst->batch;
    batch->request = *request;
    if (request->depth && request->depth <= SHALLOW_DEPTH)
        batch->request.setup.megabytes = SHALLOW_MEGABYTES;
    batch->searchers = analyst->searchers;
    batch->progress = analyst_show_progress;
    batch->context = analyst;
    analyst->is_review = is_review;
    analyst->hints = hints;
    analyst->reviews = (ReviewBatch){.searchers = analyst->searchers,
                                     .threads = request->setup.threads,
                                     .progress = analyst_show_progress,
                                     .context = analyst};
    for (int i = 0; i < request->setup.threads; i++)
        searcher_init(&analyst->searchers[i], &SYSTEM_SERVICES);
    analyst->shows_progress = system_is_terminal(stderr);

    for (int i = 0; i < path_count && !analyst->out_of_memory && output_flush(); i++)
        analyse_file(analyst, paths[i]);
    analyst_hide_progress(analyst);
    if (analyst->most_points)
        printf("Points %ld of %ld\n", analyst->points, analyst->most_points);
    if (analyst->tests)
        printf("Solved %ld of %ld\n", analyst->solved, analyst->tests);

    Status status = analyst->status;
    for (int i = 0; i < request->setup.threads; i++)
        searcher_release(&analyst->searchers[i]);
    free(analyst);
    return status;
}

Status run_analyse(const SearchRequest *request, TextHints hints, char *const *paths,
                   int path_count)
{
    return run(request, hints, false, paths, path_count);
}

Status run_review(int threads, TextHints hints, char *const *paths, int path_count)
{
    return run(&(SearchRequest){.setup.threads = threads}, hints, true, paths, path_count);
}
