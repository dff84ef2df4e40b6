// Reads what a terminal sends: plain keys, the sequences of xterm, rxvt and the Linux console, the
// kitty keyboard protocol, mouse reports and focus reports. A pure function of bytes.
#ifndef HOSTS_TERMINAL_KEYS_H
#define HOSTS_TERMINAL_KEYS_H

#include "shell/session/host.h"

typedef enum {
    REPORTED_NOTHING, // something that we have no use for
    REPORTED_KEY,     // `code` as in host.h, pressed or `released`; or `character` is typed
    REPORTED_BUTTON,  // the left button went down at `column` and `row`, or was `released`
    REPORTED_MOTION,  // the pointer is at `column` and `row`
    REPORTED_WHEEL,   // it was turned there, down by `distance`
    REPORTED_FOCUS_LOST,
    REPORTED_FOCUS_GAINED,
    REPORTED_PASTE,       // what follows is pasted text, and is no longer for this parser
    REPORTED_KEY_RELEASES // the terminal has agreed to report them
} ReportedKind;

typedef struct {
    ReportedKind kind;
    uint16_t code;
    bool released;
    int32_t character; // beyond ASCII; or 0
    int distance;
    int column, row; // from 0
} Reported;

// A sequence that has not ended after this many bytes is dropped.
#define KEYS_MAX_SEQUENCE 64

// Reads the first thing in `bytes` and returns its length, or 0 if more bytes are needed to tell.
// `final` says that none will come, so that a lone Escape is a key and a broken sequence is
// dropped.
size_t keys_parse(const uint8_t *bytes, size_t length, bool final, Reported *reported);

#endif
