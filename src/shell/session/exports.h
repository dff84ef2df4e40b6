// What the player takes away: a position, a game or a picture. Each says in the status line what
// became of it. The host must have the function that it needs.
#ifndef SHELL_SESSION_EXPORTS_H
#define SHELL_SESSION_EXPORTS_H

#include "shell/session/session.h"

void export_copy_fen(Session *session);
void export_copy_record(Session *session);
void export_save_record(Session *session);
void export_screenshot(Session *session);

#endif
