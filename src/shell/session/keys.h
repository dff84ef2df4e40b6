// The names of keys, and the page of help that the rows of actions make.
#ifndef SHELL_SESSION_KEYS_H
#define SHELL_SESSION_KEYS_H

#include "shell/session/action_row.h"

// A browser keeps the Control keys, F5, F11 and F12 for itself, and a touch screen has none.
bool key_is_passed_on(uint16_t key, unsigned features);

void key_name(uint16_t key, Buffer *out);
// Rows that need any of the conditions in `lacking` are left out.
void keys_write_help(const ActionTable *table, unsigned features, unsigned lacking, Buffer *out);

#endif
