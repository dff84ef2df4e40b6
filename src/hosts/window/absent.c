// Stands in for the window in a build without SDL2.
#include "hosts/window/window.h"

#include <stdio.h>

bool window_open(Host *host, char *why, size_t why_size)
{
    (void)host;
    snprintf(why, why_size, "this zedcade was built without SDL2");
    return false;
}

void window_close(Host *host)
{
    (void)host;
}
