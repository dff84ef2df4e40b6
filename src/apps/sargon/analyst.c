#include "apps/sargon/analyst.h"

#include "system/system.h"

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

void analyst_show_progress(void *context, long searched)
{
    Analyst *analyst = context;
    if (!analyst->shows_progress)
        return;
    int64_t now = system_milliseconds();
    if (now - analyst->progress_time < PROGRESS_INTERVAL)
        return;
    analyst->progress_time = now;
    analyst->progress_is_up = true;
    fprintf(stderr,
            analyst->is_review ? "\rsargon: %ld move%s reviewed"
                               : "\rsargon: %ld position%s searched",
            searched, searched == 1 ? "" : "s");
    if (analyst->size && analyst->size >= analyst->bytes_read)
        fprintf(stderr, ", %3d%% of the file read",
                (int)(analyst->bytes_read * 100 / analyst->size));
    fflush(stderr);
}

void analyst_warn(Analyst *analyst, long line, const char *message, const char *option)
{
    analyst_hide_progress(analyst);
    if (option)
        complain("%s:%ld: %s; --%s settles it", analyst->path, line, message, option);
    else if (line)
        complain("%s:%ld: %s", analyst->path, line, message);
    else
        complain("%s: %s", analyst->path, message);
}

void analyst_complain(Analyst *analyst, long line, const char *message)
{
    analyst_warn(analyst, line, message, NULL);
    analyst->status = STATUS_FAILED;
}
