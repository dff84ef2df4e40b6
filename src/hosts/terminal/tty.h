// The line to the terminal, beneath curses: its bytes, the signals about it, and the modes that
// curses does not know. Signals are only noted here, and acted on by whoever waits.
#ifndef HOSTS_TERMINAL_TTY_H
#define HOSTS_TERMINAL_TTY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    TTY_QUIET,   // the time ran out, or bytes came
    TTY_CHANGED, // it was resized, or we were stopped and have been continued
    TTY_SUSPEND,
    TTY_END // we were told to end, or the terminal is gone
} TtyNews;

typedef struct {
    uint8_t bytes[256];
    size_t length;
} TtyBuffer;

// To be called before curses starts, which then leaves the signals alone.
bool tty_catch_signals(void);
void tty_release_signals(void);

// True of the Linux console and of real terminals, which have few characters and no extensions.
bool tty_is_plain(void);

// Whether TERM names one that takes xterm's codes, for a system that has no terminfo entry for it.
bool tty_is_like_xterm(void);

// Reports of the mouse, the focus, pastes and key releases. A terminal ignores what it does not
// know.
void tty_ask_for_reports(bool wanted);

// Waits for bytes, which it adds to the buffer, or for a signal.
TtyNews tty_wait(uint32_t milliseconds, TtyBuffer *buffer);

// Stops the whole job, as Control-Z would have, and returns when it is continued.
void tty_stop_job(void);

// Asks the terminal to put text on the clipboard (OSC 52). It never says whether it did.
void tty_copy(const char *text);

#endif
