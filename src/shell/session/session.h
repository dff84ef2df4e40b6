// One player's time with the program, from the launcher through any number of games.
//
// A game's flow is in charge while it runs, and the shell works only inside the flow's waits: there
// an input becomes an action, the action changes the state, and the state makes the frame. An
// action that cannot be done from there, such as an undo, is deferred: every wait then says to
// leave, the flow returns, and session_run() performs the action and enters a scene again.
#ifndef SHELL_SESSION_SESSION_H
#define SHELL_SESSION_SESSION_H

#include "shell/session/launch.h"
#include "shell/session/state.h"

// The functions of machine.h must lead to this session, through waits.h and play.h, while these
// run.
void session_run(Session *session, const Host *host, const Launch *launch);
const Frame *session_last_frame(Session *session, const Host *host, const Launch *launch);

#endif
