// The host that is a window on a desktop.
#ifndef HOSTS_WINDOW_WINDOW_H
#define HOSTS_WINDOW_WINDOW_H

#include "shell/session/host.h"

// Opens the window and fills in `host`. Fails, with the cause in `why`, if no display answers or
// the program was built without a window. A `size` of 0 is one that suits the desktop.
bool window_open(Host *host, Vector size, char *why, size_t why_size);

void window_close(Host *host);

#endif
