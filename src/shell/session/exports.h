// What the player takes away: a text, a game or a picture. Each says in the status line what became
// of it. The host must have the function that it needs.
#ifndef SHELL_SESSION_EXPORTS_H
#define SHELL_SESSION_EXPORTS_H

#include "shell/session/state.h"

// `what` makes a sentence of "... is on the clipboard, as ...".
void export_copy(Session *session, const char *text, const char *what, const char *format);
void export_save_record(Session *session, const Record *record);
void export_save_game(Session *session); // the one on screen
void export_backup(Session *session);
void export_screenshot(Session *session);

#endif
