// The dialog that starts a game. It changes the options of the session's draft: a new game, one
// from a position, or a replay that is taken over.
#ifndef SHELL_SESSION_START_PAGE_H
#define SHELL_SESSION_START_PAGE_H

#include "shell/session/page_row.h"

bool start_page_is_on_top(const Session *session);
// Whether it is on top for a replay that is taken over.
bool start_page_takes_over(const Session *session);

void start_page_open(Session *session);
// The same for a new game, from the position that is being edited if there is one.
void start_page_open_new(Session *session);

// With ACTION_FORM's argument.
void start_page_change(Session *session, int row_and_word);
// Which of the options' texts a choice of the dialog is, or -1.
int start_page_text_of(const Session *session, Action action);
void start_page_set_text(Session *session, int index, const char *text);

void start_page_begin(Session *session);

// Whether the dialog is open and asks for a file; and taking one, which is false unless it does.
bool start_page_wants_file(const Session *session);
bool start_page_take_file(Session *session, const char *bytes, size_t size);

#endif
