// The name on a high score. It is in the game's record from the first turn, as it was last given,
// and each change is stored at once, so that there is no moment at which it can be lost.
#ifndef SHELL_SESSION_NAME_PAGE_H
#define SHELL_SESSION_NAME_PAGE_H

#include "shell/session/page_row.h"

// Gives the name that is remembered to a game that takes one: a new one, or one under way with
// none.
void name_page_sign(Session *session);

// Opens the page, if the game has just ended among the high scores with no name.
void name_page_offer(Session *session);

#endif
