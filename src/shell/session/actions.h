// What is done with the rows of actions: finding, offering and performing them.
#ifndef SHELL_SESSION_ACTIONS_H
#define SHELL_SESSION_ACTIONS_H

#include "shell/session/state.h"

void actions_add(ActionTable *table, const ActionRow *rows, const GameType *owner);

// Does nothing if it has no place here, or is no action at all. One that leaves the screen is
// deferred, and the second function is for then.
void action_perform(Session *session, Action action);
void action_carry_out(Session *session, Action action);

// The action that a key stands for now, or ACTION_NONE.
Action action_of_key(const Session *session, uint16_t key, bool plain);
bool action_is_once(const Session *session, Action action);

// Adds to `choices` those of a list that have a place in this game and on this host.
void actions_offer(const Session *session, ActionList list, Choices *choices);

#endif
