// SDL's events as the shell's inputs.
#ifndef HOSTS_WINDOW_EVENTS_H
#define HOSTS_WINDOW_EVENTS_H

#include "hosts/window/keyboard.h"
#include "hosts/window/pane.h"

#define MAX_PENDING SDL_TEXTINPUTEVENT_TEXT_SIZE

// One event can make several inputs, or none. Zeroed, this is ready for use.
typedef struct {
    Input pending[MAX_PENDING];
    int count, taken;
    int stick[2]; // how the stick leans on each axis: -1, 0 or 1
    Keyboard keyboard;
    Vector pointer, pressed; // where it is, and where it last went down
    char *dropped;           // the text of the last file dropped on the window
    char *pasted;
} Events;

bool events_wait(Events *events, Pane *pane, uint32_t milliseconds, Input *input);

// Makes an input of what is on the clipboard.
void events_paste(Events *events);

void events_free(Events *events);

#endif
