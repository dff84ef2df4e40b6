// What the player does, as a host reports it.
#ifndef SHELL_DRAW_INPUT_H
#define SHELL_DRAW_INPUT_H

#include <stddef.h>

#include "shell/draw/frame.h"

// A key is its ASCII code (1 to 26 with Control; Backspace is 8, Enter 13), or one of these.
#define KEY_TAB             0x09
#define KEY_CONTROL(letter) ((letter)&0x1F)
enum { KEY_UP = 0x80, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_F1 };
#define KEY_F(number) (KEY_F1 + (number)-1)

// A gamepad's buttons, named by place as on an Xbox pad. A stick counts as the cross.
enum { PAD_UP, PAD_DOWN, PAD_LEFT, PAD_RIGHT, PAD_A, PAD_B, PAD_X, PAD_Y, PAD_START, PAD_BACK };

typedef enum {
    INPUT_KEY,        // `code`, or 0, and any `text` that it types; `released` matters for steering
    INPUT_PAD,        // `code`, pressed or `released`; also a touch screen's left, right and fire
    INPUT_POINT,      // the pointer moved to `at` on the drawing, or to `column` and `row`
    INPUT_CLICK,      // its button went down there, or was `released`
    INPUT_HOVER,      // the pointer moved onto the choice whose action is `code`
    INPUT_CHOICE,     // the action `code` was chosen
    INPUT_OPEN,       // the player handed over a file of games: `text` and `length`
    INPUT_FOCUS_LOST, // also a hidden tab, a suspended or too small terminal
    INPUT_RESIZE,     // present again; the features may have changed
    INPUT_QUIT,
    INPUT_PASTE,   // `text` and `length`
    INPUT_FIELD,   // a field now holds `text`; `code` is its action, if it has one
    INPUT_REFRESH, // the focus came back, or something has happened to the storage
    INPUT_SCROLL,  // by `distance`, with the pointer `at`
    INPUT_CURSOR,  // the host's own focus went to the cell `code`
    INPUT_CANCEL   // the pointer lets go, and what it held stays where it was
} InputKind;

typedef struct {
    InputKind kind;
    uint32_t code;
    bool released;
    bool repeated; // the key is being held; or this click is the second of a double one
    bool finger;   // it is no mouse
    bool on_board; // the key came with the host's own focus on the cursor's cell
    Vector at;
    double distance;
    uint8_t column, row;
    int8_t half;      // of the row: -1 for the upper, 1 for the lower, 0 if the host cannot tell
    const char *text; // good until the next wait
    size_t length;
} Input;

#endif
