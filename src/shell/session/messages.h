// What the shell says: in the status line for a while, and to screen readers.
#ifndef SHELL_SESSION_MESSAGES_H
#define SHELL_SESSION_MESSAGES_H

#include "shell/draw/frame.h"

typedef struct {
    char status[STATUS_SIZE];
    bool timed; // it has been shown, since this time
    uint32_t since;
    char announcement[ANNOUNCEMENT_SIZE];
    uint32_t announcement_count;
    bool announcement_shown;
} Messages;

// Tells screen readers; and the second shows the text in the status line as well.
void messages_announce(Messages *messages, const char *text);
void messages_say(Messages *messages, const char *text);
void messages_announce_choice(Messages *messages, const Choice *choice);

// Puts them in a frame. Returns for how long it stays right, or UINT32_MAX.
uint32_t messages_show(Messages *messages, uint32_t now, Frame *frame);

#endif
