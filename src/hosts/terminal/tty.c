// See tty.h. A handler writes its signal's number to a pipe, which wakes tty_wait whatever the
// thread and the moment.
#include "hosts/terminal/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

static const int SIGNALS[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH};
enum { SIGNAL_COUNT = sizeof SIGNALS / sizeof *SIGNALS, READ_END = 0, WRITE_END = 1 };

static int signal_pipe[2];
static struct sigaction former_actions[SIGNAL_COUNT];

static void note_signal(int number)
{
    int former_errno = errno;
    uint8_t byte = (uint8_t)number;
    // A full pipe already holds news enough.
    ssize_t ignored = write(signal_pipe[WRITE_END], &byte, 1);
    (void)ignored;
    errno = former_errno;
}

bool tty_catch_signals(void)
{
    if (pipe(signal_pipe) != 0)
        return false;
    fcntl(signal_pipe[WRITE_END], F_SETFL, O_NONBLOCK);

    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    for (int i = 0; i < SIGNAL_COUNT; i++)
        sigaction(SIGNALS[i], &action, &former_actions[i]);
    return true;
}

void tty_release_signals(void)
{
    for (int i = 0; i < SIGNAL_COUNT; i++)
        sigaction(SIGNALS[i], &former_actions[i], NULL);
    close(signal_pipe[READ_END]);
    close(signal_pipe[WRITE_END]);
}

bool tty_is_plain(void)
{
    const char *name = getenv("TERM");
    if (name == NULL)
        return true;
    bool real = strncmp(name, "vt", 2) == 0 && name[2] >= '0' && name[2] <= '9';
    return real || strncmp(name, "linux", 5) == 0;
}

bool tty_is_like_xterm(void)
{
    static const char *const signs[] = {
        "256color", "direct", "xterm", "alacritty", "contour", "foot",   "ghostty",
        "gnome",    "iTerm",  "kitty", "konsole",   "mintty",  "mlterm", "ms-terminal",
        "putty",    "rio",    "tmux",  "vte",       "wezterm",
    };
    const char *name = getenv("TERM");
    for (size_t i = 0; name != NULL && i < sizeof signs / sizeof *signs; i++) {
        if (strstr(name, signs[i]) != NULL)
            return true;
    }
    return false;
}

// Buttons, motion, decimal coordinates, focus and marks round a paste; then all five of kitty's
// keyboard enhancements, and the question whether they took.
#define REPORTS_ON  "\033[?1000h\033[?1003h\033[?1006h\033[?1004h\033[?2004h\033[>31u\033[?u"
#define REPORTS_OFF "\033[<u\033[?1004l\033[?2004l\033[?1006l\033[?1003l\033[?1000l"

void tty_ask_for_reports(bool wanted)
{
    if (tty_is_plain())
        return;
    fputs(wanted ? REPORTS_ON : REPORTS_OFF, stdout);
    fflush(stdout);
}

static TtyNews read_signal(void)
{
    uint8_t number = 0;
    if (read(signal_pipe[READ_END], &number, 1) != 1)
        return TTY_QUIET;
    if (number == SIGWINCH || number == SIGCONT)
        return TTY_CHANGED;
    return number == SIGTSTP ? TTY_SUSPEND : TTY_END;
}

static TtyNews read_bytes(TtyBuffer *buffer)
{
    ssize_t count =
        read(STDIN_FILENO, buffer->bytes + buffer->length, sizeof buffer->bytes - buffer->length);
    if (count > 0)
        buffer->length += (size_t)count;
    return count > 0 || (count < 0 && (errno == EINTR || errno == EAGAIN)) ? TTY_QUIET : TTY_END;
}

TtyNews tty_wait(uint32_t milliseconds, TtyBuffer *buffer)
{
    // Not poll(), which macOS refuses on a terminal.
    fd_set ready;
    FD_ZERO(&ready);
    FD_SET(STDIN_FILENO, &ready);
    FD_SET(signal_pipe[READ_END], &ready);
    struct timeval limit = {(time_t)(milliseconds / 1000),
                            (suseconds_t)(milliseconds % 1000 * 1000)};

    if (select(signal_pipe[READ_END] + 1, &ready, NULL, NULL, &limit) < 0)
        return errno == EINTR ? TTY_QUIET : TTY_END;
    if (FD_ISSET(signal_pipe[READ_END], &ready))
        return read_signal();
    return FD_ISSET(STDIN_FILENO, &ready) ? read_bytes(buffer) : TTY_QUIET;
}

void tty_stop_job(void)
{
    struct sigaction stop = {.sa_handler = SIG_DFL}, ours;
    sigemptyset(&stop.sa_mask);
    sigaction(SIGTSTP, &stop, &ours);
    kill(0, SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
}

static void write_base64(const uint8_t *bytes, size_t length)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t start = 0; start < length; start += 3) {
        uint32_t group = 0;
        for (size_t i = start; i < start + 3; i++)
            group = group << 8 | (i < length ? bytes[i] : 0U);
        for (size_t i = 0; i < 4; i++)
            putchar(start + i <= length ? digits[group >> (18 - 6 * i) & 63] : '=');
    }
}

void tty_copy(const char *text)
{
    fputs("\033]52;c;", stdout);
    write_base64((const uint8_t *)text, strlen(text));
    fputs("\a", stdout);
    fflush(stdout);
}
