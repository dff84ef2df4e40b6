// Playing in the Today look. No flow runs: the game's rulebook is driven directly.
#ifndef SHELL_SESSION_TODAY_H
#define SHELL_SESSION_TODAY_H

#include "shell/session/state.h"

// Returns once an action is pending.
void today_run(Session *session);

// A cell or a key, for the board of a game or a study.
void today_take_event(Session *session, Event event);

#endif
