// A game being played: entering its flow, and keeping its record as the flow reports.
#ifndef SHELL_SESSION_PLAY_H
#define SHELL_SESSION_PLAY_H

#include "shell/session/session.h"

// Does the errand, and then runs the game's flow until there is another.
void play_run(Session *session, Errand errand);

// For machine_report() and machine_entropy().
void play_report(Session *session, Report report, uint16_t move);
uint16_t play_entropy(const Session *session);

// Stores whatever moves are not stored yet.
void play_save(Session *session);

// Whether this session has left a game of that kind unfinished.
bool play_is_resumable(const Session *session, GameId game);

// Whether Undo would take back a resignation, rather than a move.
bool play_has_just_resigned(const Session *session);

// Has the screen drawn again, after its looks or its view have changed.
void play_redraw(Session *session);

// Goes on with the game in a file's text, or shows it again if it is over; or says what is wrong.
void play_open(Session *session, const char *text, size_t length);

// Searches, while the host stays alive. Only for when the flow is waiting.
void play_find_hint(Session *session);

#endif
