// The link to what is on the screen. It is written when the player shares it, has come by it or
// plays by link, and lasts until the game changes.
#ifndef SHELL_SESSION_SHARING_H
#define SHELL_SESSION_SHARING_H

#include "shell/session/state.h"

void sharing_open(Session *session);

// For a text that is about to be shown as a game, whether or not it was a link.
void sharing_note_arrival(Session *session, bool is_link);

// Before each frame. Returns the link from its `#` on, or NULL.
const char *sharing_follow(Session *session);

// With the address of a page before it, if one is known. It is in the archive's room for text.
const char *sharing_whole_link(const Session *session);

// Whether the screen shows the game in progress, and that is played by link.
bool sharing_plays_by_link(const Session *session);

#endif
