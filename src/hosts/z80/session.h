// A board game on an 8-bit machine: all that the player can do beside what its flow reads. As in
// the shell, an action makes the flow return, and the flow is then entered again.
#ifndef HOSTS_Z80_SESSION_H
#define HOSTS_Z80_SESSION_H

#include "hosts/z80/question.h"

#define UNDO_CHOICE                                                                                \
    {                                                                                              \
        "Undo", NULL, game_undo                                                                    \
    }
// For a file that has a hint().
#define HINT_CHOICE                                                                                \
    {                                                                                              \
        "?Hint", NULL, hint                                                                        \
    }
#define QUIT_CHOICE                                                                                \
    {                                                                                              \
        "Quit", NULL, session_quit                                                                 \
    }

#define NOTHING_TO_UNDO "No move to undo"
#define TOO_LONG        "Too many moves"

// What the last action said, until the next key; or NULL. It takes the place of the bar's note.
extern const char *session_message;

// Returns when the flow ends by itself, or the player quits.
void session_run(void);

const char *session_quit(void);

#endif
