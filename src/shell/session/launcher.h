// The launcher: the four games playing themselves, until the player chooses one.
#ifndef SHELL_SESSION_LAUNCHER_H
#define SHELL_SESSION_LAUNCHER_H

#include "shell/session/session.h"

// Returns when there is an errand.
void launcher_run(Session *session);

// The title and text for the game that is picked.
void launcher_describe(const Session *session, Panel *panel);

#endif
