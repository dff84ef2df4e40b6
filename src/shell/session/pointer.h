// The pointer on a drawing: what it is over, presses, drags and lets go of.
#ifndef SHELL_SESSION_POINTER_H
#define SHELL_SESSION_POINTER_H

#include "shell/session/state.h"

// For INPUT_POINT, INPUT_CLICK and INPUT_SCROLL. Returns the action that it amounts to, if any.
Action pointer_take(Session *session, const Input *input);

#endif
