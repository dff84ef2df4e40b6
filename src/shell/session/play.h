// The ways into a game on a screen, and keeping its record as the flow reports. Each way is for
// when the scene has returned, and leaves the stage ready for the flow to be entered.
#ifndef SHELL_SESSION_PLAY_H
#define SHELL_SESSION_PLAY_H

#include "shell/session/state.h"

void play_new_game(Session *session);
void play_quick_game(Session *session);
void play_resume(Session *session);    // or else starts a new game
void play_load(Session *session);      // the incoming record
void play_take_up(Session *session);   // the same, but that its options are not remembered
void play_show_game(Session *session); // as its record has it
void play_undo(Session *session);
void play_redo(Session *session);

// Whether there is an unfinished game of that kind, in this session or stored.
bool play_can_resume(const Session *session, const GameType *type);

// For the next quick game, and the next dialog.
void play_remember(Session *session, const Options *options);

// Plays a legal move in the game, and tells of it.
void play_move(Session *session, uint16_t move);
// Whether a move that can be spelt is legal. If not, the player is told why; and so by the second.
bool play_allows(Session *session, uint16_t move);
void play_refuse(Session *session, const char *text, const char *fault);

// For an Opponent.
void play_note_progress(void *context, int depth, uint16_t move);

// For machine_report() and machine_entropy().
void play_report(Session *session, Report report, uint16_t move);
uint16_t play_entropy(const Session *session);

// Searches, while the host stays alive. Only for when the flow is waiting.
void play_find_hint(Session *session);
void play_tell_hint(const Session *session, Buffer *out);

// Charges the mover's clock, and lets it run on if the game is in view and waiting for a move.
void play_follow_clock(Session *session);

#endif
