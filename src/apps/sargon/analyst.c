#include "apps/sargon/analyst.h"

#include "thinker/system.h"
#include "thinker/together.h"

enum { PROGRESS_WIDTH = 79, PROGRESS_INTERVAL = 200 };

void analyst_hide_progress(Analyst *analyst)
{
    if (analyst->progress_is_up)
        fprintf(stderr, "\r%*s\r", PROGRESS_WIDTH, "");
    analyst->progress_is_up = false;
}

void analyst_make_way(Analyst *analyst)
{
    if (analyst->progress_is_up && system_is_terminal(stdout))
        analyst_hide_progress(analyst);
}

static void show_progress(Analyst *analyst)
{
    if (!analyst->shows_progress)
        return;
    int64_t now = system_milliseconds();
    if (now - analyst->progress_time < PROGRESS_INTERVAL)
        return;
    analyst->progress_time = now;
    analyst->progress_is_up = true;
    long searched = analyst->searched;
    fprintf(stderr, "\rsargon: %ld position%s searched", searched, searched == 1 ? "" : "s");
    if (analyst->size && analyst->size >= analyst->bytes_read)
        fprintf(stderr, ", %3d%% of the file read",
                (int)(analyst->bytes_read * 100 / analyst->size));
    fflush(stderr);
}

void analyst_complain(Analyst *analyst, long line, const char *message)
{
    analyst_hide_progress(analyst);
    if (line)
        complain("%s:%ld: %s", analyst->path, line, message);
    else
        complain("%s: %s", analyst->path, message);
    analyst->status = STATUS_FAILED;
}

static void search_share(void *data, int worker)
{
    Analyst *analyst = data;
    Thinker *thinker = &analyst->thinkers[worker];
    Task task = analyst->task;
    task.setup.threads = analyst->count == 1 ? analyst->threads : 1;
    for (int i; (i = analyst->next++) < analyst->count;) {
        thinker_forget(thinker);
        if (!thinker_search(thinker, &analyst->games[i], &task, &analyst->findings[i]))
            analyst->out_of_memory = true;
        analyst->searched++;
        if (worker == 0)
            show_progress(analyst);
    }
}

bool analyst_search(Analyst *analyst)
{
    analyst->next = 0;
    run_together(NULL, search_share, analyst,
                 analyst->count < analyst->threads ? analyst->count : analyst->threads);
    return !analyst->out_of_memory;
}
