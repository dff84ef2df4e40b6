// Watching the session's visitor, move by move.
#ifndef SHELL_SESSION_REPLAY_H
#define SHELL_SESSION_REPLAY_H

#include "shell/session/session.h"

// Returns when there is an errand.
void replay_run(Session *session);

// These two need no host.
void replay_begin(Session *session);
void replay_seek(Session *session, int32_t step);

void replay_control(Session *session, Action action);
Action replay_action_of_key(uint16_t key);

// Puts the replay's own controls in the place of what the game would ask.
void replay_ask(const Session *session, Question *question);
void replay_write_status(const Session *session, Frame *frame);

#endif
