// Where the player is, as a text, so that a page can come back there after a reload. It holds the
// game itself, since another tab may have taken the stored one elsewhere.
#ifndef SHELL_SESSION_PLACE_H
#define SHELL_SESSION_PLACE_H

#include "shell/session/state.h"

// Gives it to the host, if that keeps places.
void place_keep(Session *session);

// From the launcher, which stays if the text is no place.
void place_return(Session *session, const char *text, size_t length);

#endif
