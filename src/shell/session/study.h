// The scene in which a game is reviewed, analysed or explained. The game itself never changes.
#ifndef SHELL_SESSION_STUDY_H
#define SHELL_SESSION_STUDY_H

#include "shell/session/state.h"

#define STUDY_AT(manner, step) ((int)(manner) + STUDY_MANNERS * (step))

void study_begin(Session *session, int manner_and_step); // of the incoming record
void study_run(Session *session);

// Stores what has been found, with the game.
void study_keep(Session *session);

// Shows the session's line after so many of its moves, once those have been changed.
void study_show(Session *session, int step);

// For a search to ask, every millisecond or so. The board stays alive meanwhile.
bool study_must_leave(Session *session);

#endif
