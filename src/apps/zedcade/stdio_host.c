#include "apps/zedcade/stdio_host.h"

#include <signal.h>

static volatile sig_atomic_t interrupted;

static char *read_line(void *lines)
{
    return lines_next(lines);
}

static bool write_line(void *lines, const char *text)
{
    (void)lines;
    puts(text);
    return output_flush();
}

static void warn(void *lines, const char *text)
{
    (void)lines;
    complain("%s", text);
}

static void note_interrupt(int signal_number)
{
    (void)signal_number;
    interrupted = true;
}

static void catch_interrupt(bool catching)
{
    static struct sigaction before;
    struct sigaction noting = {.sa_handler = note_interrupt, .sa_flags = SA_RESTART};
    interrupted = false;
    if (catching)
        sigaction(SIGINT, &noting, &before);
    else
        sigaction(SIGINT, &before, NULL);
}

static PollAnswer poll_interrupt(void *lines)
{
    (void)lines;
    return interrupted ? THINK_NO_LONGER : THINK_ON;
}

TextHost stdio_host(Lines *lines, Archive *archive, void *engine_memory)
{
    lines_open(lines);
    return (TextHost){.read_line = read_line,
                      .write_line = write_line,
                      .warn = warn,
                      .catch_interrupt = catch_interrupt,
                      .poll = poll_interrupt,
                      .context = lines,
                      .archive = archive,
                      .engine_memory = engine_memory};
}
