// Gathers a pasted text, up to the terminal's closing mark.
#ifndef HOSTS_TERMINAL_PASTE_H
#define HOSTS_TERMINAL_PASTE_H

#include "hosts/terminal/tty.h"
#include "shell/archive/block.h"
#include "shell/draw/input.h"

// Zeroed, this is ready for use.
typedef struct {
    bool is_open;
    Block text;
    size_t length;  // which goes on growing where the text is too long to keep
    size_t matched; // bytes of the closing mark
} Paste;

void paste_begin(Paste *paste);

// Takes bytes from the buffer. True, with the input, once it has the closing mark, or is told that
// no more will come.
bool paste_take(Paste *paste, TtyBuffer *unread, bool final, Input *input);

#endif
