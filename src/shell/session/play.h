// The ways into a game on a screen, and keeping its record as the flow reports. Each way is for
// when the scene has returned, and leaves the stage ready for the flow to be entered.
#ifndef SHELL_SESSION_PLAY_H
#define SHELL_SESSION_PLAY_H

#include "shell/session/state.h"

void play_new_game(Session *session);
void play_quick_game(Session *session);
void play_resume(Session *session);        // or else starts a new game
void play_load(Session *session);          // the incoming record
void play_show_game(Session *session);     // as its record has it
void play_show_resigned(Session *session); // its final position, as the end of a replay
void play_undo(Session *session);
void play_redo(Session *session);

// Whether there is an unfinished game of that kind, in this session or stored.
bool play_can_resume(const Session *session, const GameType *type);

// For machine_report() and machine_entropy().
void play_report(Session *session, Report report, uint16_t move);
uint16_t play_entropy(const Session *session);

// Searches, while the host stays alive. Only for when the flow is waiting.
void play_find_hint(Session *session);
void play_tell_hint(const Session *session, Buffer *out);

#endif
