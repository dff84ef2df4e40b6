// The loop of a study: it lets the game search, and takes the board's input meanwhile.
#ifndef SHELL_SESSION_STUDY_LOOP_H
#define SHELL_SESSION_STUDY_LOOP_H

#include "shell/session/state.h"

void study_run(Session *session);

// For a search to ask, every millisecond or so.
bool study_must_leave(Session *session);

#endif
