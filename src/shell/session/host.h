// What the shell asks of a window, a terminal or a browser. The shell calls and the host answers:
// it blocks only in `wait`, and keeps no state of the games.
#ifndef SHELL_SESSION_HOST_H
#define SHELL_SESSION_HOST_H

#include <stddef.h>

#include "shell/session/frame.h"

// A key is its ASCII code (1 to 26 with Control; Backspace is 8, Enter 13), or one of these.
#define KEY_TAB             0x09
#define KEY_CONTROL(letter) ((letter)&0x1F)
enum { KEY_UP = 0x80, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_F1 };
#define KEY_F(number) (KEY_F1 + (number)-1)

// A gamepad's buttons, named by place as on an Xbox pad. A stick counts as the cross.
enum { PAD_UP, PAD_DOWN, PAD_LEFT, PAD_RIGHT, PAD_A, PAD_B, PAD_X, PAD_Y, PAD_START, PAD_BACK };

typedef enum {
    INPUT_KEY,        // `code`, pressed or repeated; or `released`, which matters for steering only
    INPUT_PAD,        // `code`, pressed or `released`; also a touch screen's left, right and fire
    INPUT_POINT,      // the pointer moved to `column` and `row` of the screen
    INPUT_CLICK,      // its button went down there, or was `released`
    INPUT_HOVER,      // the pointer moved onto the choice whose action is `code`
    INPUT_CHOICE,     // the action `code` was chosen
    INPUT_OPEN,       // the player handed over a record or a PGN file: `text` and `length`
    INPUT_FOCUS_LOST, // also a hidden tab, a suspended or too small terminal
    INPUT_RESIZE,     // present again; the features may have changed
    INPUT_QUIT
} InputKind;

typedef struct {
    InputKind kind;
    uint16_t code;
    bool released;
    uint8_t column, row;
    int8_t half;      // of the row: -1 for the upper, 1 for the lower, 0 if the host cannot tell
    const char *text; // good until the next wait
    size_t length;
} Input;

#define HOST_KEY_RELEASES 0x01 // without them, an arrow steers until another key stops it
#define HOST_TALL         0x02 // there is room for the Jupiter's 32 rows
#define HOST_CAN_QUIT     0x04 // a page cannot
#define HOST_CONTROL_KEYS 0x08 // in a page these, F5 and F11 stay the browser's
#define HOST_CELLS        0x10 // it shows characters, and wants a game's cell view

#define HOST_FOREVER UINT32_MAX

// The longest file for INPUT_OPEN. Of a longer one a host need read only one byte more.
#define MAX_OPENED_BYTES (16 << 20)

// Where the host says what became of a file, for the status line: "Saved zedcade-1.png".
typedef struct {
    char text[STATUS_SIZE];
} Receipt;

typedef struct {
    void *context;
    unsigned (*features)(void *context);

    // The frame and all that it points to stay as they are until `wait` next returns.
    void (*present)(void *context, const Frame *frame);

    // Gives the next input, or false once the time is up. With 0 it only looks, as during a search.
    bool (*wait)(void *context, uint32_t milliseconds, Input *input);

    // A steady clock, which may wrap.
    uint32_t (*milliseconds)(void *context);

    // The rest may be NULL, and the shell then does not offer them.

    // Starts a square wave at a MIDI note in place of any other, and returns. Length 0 is silence.
    void (*tone)(void *context, uint8_t note, uint16_t milliseconds);
    bool (*copy)(void *context, const char *text); // to the clipboard
    void (*screenshot)(void *context, const Frame *frame, Receipt *receipt);
    // Gives the player a file, under a name like the one suggested, and overwrites nothing.
    void (*save_file)(void *context, const char *name, const char *text, Receipt *receipt);
    void (*toggle_fullscreen)(void *context);
} Host;

#endif
