// Text that is typed into a field, which may be a name that the flow asks for, or pasted anywhere.
#ifndef SHELL_SESSION_TYPING_H
#define SHELL_SESSION_TYPING_H

#include "shell/session/state.h"

// False if the key is not for a field.
bool typing_take_key(Session *session, const Input *key);

void typing_take_field(Session *session, const Input *input);
void typing_take_paste(Session *session, const char *text, size_t length);

// The name that the flow asks for, as far as it has been typed.
const char *typing_name(const Stage *stage);

#endif
