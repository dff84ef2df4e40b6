// Where each input goes: to the shell, to an open page, or to the game as one of its own events.
#ifndef SHELL_SESSION_INPUT_H
#define SHELL_SESSION_INPUT_H

#include "shell/session/state.h"

// Moves a cursor or a focus, or queues an event; or returns the action that the input amounts to.
Action input_take(Session *session, const Input *input);

#endif
