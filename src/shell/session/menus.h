// The pages that open over a game or the launcher, and moving about in their choices.
#ifndef SHELL_SESSION_MENUS_H
#define SHELL_SESSION_MENUS_H

#include "shell/session/session.h"

void menus_open(Session *session, Page page);

// Opens the page that an action names, or closes it if it is on top; or goes back.
void menus_navigate(Session *session, Action action);

// Opens a page that says what went wrong.
void menus_show_notice(Session *session, const char *text);

// The same for what the keeper has to say, one notice at a time.
void menus_show_next_notice(Session *session);

// These work on the page on top, or on the launcher's choices if there is none.
void menus_take_key(Session *session, uint16_t key);
void menus_focus(Session *session, Action action);
void menus_compose(const Session *session, Panel *panel);

#endif
