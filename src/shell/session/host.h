// What the shell asks of a window, a terminal or a browser. The shell calls and the host answers:
// it blocks only in `wait`, and keeps no state of the games.
#ifndef SHELL_SESSION_HOST_H
#define SHELL_SESSION_HOST_H

#include "shell/draw/input.h"
#include "shell/draw/sound.h"
#include "shell/record/record_text.h"

#define HOST_KEY_RELEASES  0x01  // without them, each press of an arrow steers a little way
#define HOST_TALL          0x02  // there is room for the Jupiter's 32 rows
#define HOST_CAN_QUIT      0x04  // a page cannot
#define HOST_CONTROL_KEYS  0x08  // in a page these, F5 and F11 stay the browser's
#define HOST_CELLS         0x10  // it draws characters, and not pixels
#define HOST_FIELDS        0x20  // it has its own way to type in a panel's field
#define HOST_SHAPES        0x40  // it shows nothing but the frame's drawing
#define HOST_TOUCH         0x80  // it is played by finger, and words should name no keys
#define HOST_FILLED        0x100 // it fills the screen just now
#define HOST_MUST_BE_ASKED 0x200 // and does so only at a key or a touch

// With just these features, every game shows its original screen.
#define ORIGINAL_VIEW HOST_TALL

#define HOST_FOREVER UINT32_MAX

// The longest file for INPUT_OPEN. Of a longer one a host need give only a greater length.
#define MAX_OPENED_BYTES COLLECTION_LIMIT

// Where the host says what became of a file, for the status line: "Saved zedcade-1.png".
typedef struct {
    char text[STATUS_COLUMNS + 1];
} Receipt;

// What lies at a path. It is good until the next is looked at.
typedef struct {
    const char *fault; // why it cannot be read, or NULL
    const char *bytes; // of a file, or NULL
    size_t size;
    const char *folder;       // the last that was reached
    const char *const *names; // in it, in order, with a slash after each folder's
    int count;
} Browsed;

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

    // What Today is drawn on. It may change with an INPUT_RESIZE.
    void (*surface)(void *context, Surface *surface);
    // Starts a sound, over any other.
    void (*sound)(void *context, const Note *notes);
    // Starts a square wave at a MIDI note in place of any other, and returns. Length 0 is silence.
    void (*tone)(void *context, uint8_t note, uint16_t milliseconds);
    bool (*copy)(void *context, const char *text); // to the clipboard
    void (*send)(void *context, const char *link); // to someone, by the system's own means
    void (*screenshot)(void *context, const Frame *frame, Receipt *receipt);
    // Gives the player a file, under a name like the one suggested, and overwrites nothing.
    void (*save_file)(void *context, const char *name, const char *text, Receipt *receipt);
    void (*toggle_fullscreen)(void *context);
    void (*paste)(void *context); // leads to an INPUT_PASTE, if it can

    // For opening a file: the host's own dialog, which leads to an INPUT_OPEN; or else a look at a
    // path, as typed, from the last folder.
    void (*choose_file)(void *context);
    void (*browse)(void *context, const char *path, Browsed *found);

    // Called when the focus is lost, with what LAUNCH_PLACE needs in order to come back here.
    void (*keep_place)(void *context, const char *text);

    const char *address; // of a page, without any `#`, in at most ADDRESS_SIZE bytes
} Host;

#endif
