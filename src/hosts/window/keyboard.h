// SDL's keys as the shell's. Characters come from its text input, so that any layout types what
// its keys show. All else, and the space bar, whose release matters, comes from key events.
#ifndef HOSTS_WINDOW_KEYBOARD_H
#define HOSTS_WINDOW_KEYBOARD_H

#include <SDL.h>

#include "shell/draw/input.h"

// The last key that went down, whose text follows it.
typedef struct {
    bool is_shortcut; // its text is not to be typed
    bool repeated;
    uint16_t latin; // the letter at its place, on a layout that has other letters; or 0
    char text[SDL_TEXTINPUTEVENT_TEXT_SIZE];
} Keyboard;

// The input's code is 0 if the key means nothing by itself.
Input keyboard_read_key(Keyboard *keyboard, const SDL_KeyboardEvent *event);
// Takes the next character off the keyboard's text. False if there is none.
bool keyboard_read_character(const Keyboard *keyboard, const char **text, Input *input);

#endif
