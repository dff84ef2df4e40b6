// Text that is typed into a page's field, or pasted anywhere.
#ifndef SHELL_SESSION_TYPING_H
#define SHELL_SESSION_TYPING_H

#include "shell/session/state.h"

// False if the key is not for a field.
bool typing_take_key(Session *session, uint16_t key);

void typing_take_field(Session *session, const char *text, size_t length);
void typing_take_paste(Session *session, const char *text, size_t length);

#endif
