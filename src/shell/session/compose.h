// Puts the frame together from the session.
#ifndef SHELL_SESSION_COMPOSE_H
#define SHELL_SESSION_COMPOSE_H

#include "shell/session/state.h"

// Brings the question and the frame up to date, and gives the host the frame if it has changed.
// Returns for how long it will stay right if nothing happens, or HOST_FOREVER.
uint32_t compose_and_present(Session *session);
uint32_t compose_frame(Session *session); // the same, but that the host is not given it

// Gives a frame the game's original screen and its marks, in place of the cell view's.
void compose_original(const Session *session, Frame *frame);

#endif
