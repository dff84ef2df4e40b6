// The machine on a window, a terminal or a page. This is where machine.h's functions and the video
// memories, which games reach by name, are tied to the one session that runs.
#ifndef HOSTS_MODERN_MODERN_H
#define HOSTS_MODERN_MODERN_H

#include "shell/session/host.h"
#include "shell/session/launch.h"

// Returns when the player or the host quits, with everything saved.
void modern_play(const Host *host, const Launch *launch);

// The screen at the end of the launch's record. It stores nothing. Only Today needs the host, for
// its features, clock and surface.
const Frame *modern_last_frame(const Host *host, const Launch *launch);

#endif
