// The waits of machine.h. They are where the shell gets to show frames and take input.
#ifndef SHELL_SESSION_WAITS_H
#define SHELL_SESSION_WAITS_H

#include "shell/session/state.h"

// Shows the frame and deals with one input, or returns false when the time is up or the frame is
// due to change. If a page is opened, it stays until that is closed, with the game's clock stopped.
bool waits_attend(Session *session, uint32_t milliseconds);

// How long it is until a moment of the game's time; 0 once that has passed.
uint32_t waits_until(const Session *session, uint32_t moment);

Event waits_event(Session *session, uint16_t milliseconds);
void waits_pause(Session *session, uint16_t milliseconds);
void waits_tone(Session *session, uint8_t note, uint16_t milliseconds);
uint8_t waits_next_turn(Session *session);
PollAnswer waits_poll(Session *session);

#endif
