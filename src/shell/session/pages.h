// The pages as a table: the title, text and list of actions of each.
#ifndef SHELL_SESSION_PAGES_H
#define SHELL_SESSION_PAGES_H

#include "shell/session/page_row.h"

// That of the page on top. With none it has nothing.
const PageRow *pages_top(const Session *session);

// The page on top; or else in the launcher, what it says of the game that is picked.
void pages_compose(const Session *session, Panel *panel);

#endif
