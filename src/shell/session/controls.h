// Where each input goes: to the shell, to an open page, or to the game as one of its own events.
#ifndef SHELL_SESSION_CONTROLS_H
#define SHELL_SESSION_CONTROLS_H

#include "shell/session/session.h"

// For a new screen. The cursor may stay where it is.
void controls_reset(Controls *controls, bool keep_cursor);

void controls_take(Session *session, const Input *input);

// Gives the game one of the answers to its question.
void controls_answer(Session *session, uint8_t index);

// The cell under the cursor, shown or not.
uint8_t controls_cursor(const Session *session);

void controls_queue(Controls *controls, Event event);

// The queue must not be empty.
Event controls_next_event(Controls *controls);

// The HELD_ keys for one turn.
uint8_t controls_held_keys(Controls *controls);

#endif
