// What the player brings: a file or a pasted text. One game is played or shown, many are listed,
// and a backup is merged. Long work is done in slices, for as long as its page is open: a list
// grows while the player reads it, and adding shows how far it is.
#ifndef SHELL_SESSION_IMPORTS_H
#define SHELL_SESSION_IMPORTS_H

#include "shell/session/state.h"

void imports_open(Session *session, const char *bytes, size_t size);

// Adds every game of the file last opened to the archive.
void imports_add_all(Session *session);

// Does a slice of any work. Returns how long it may be until the next, or HOST_FOREVER.
uint32_t imports_advance(Session *session);

void imports_tell_progress(const Session *session, Buffer *out);
void imports_close(Session *session);

// Opens that game of the file.
void imports_take(Session *session, int place);

#endif
