// Stands in for the window in a build without SDL2, Cairo or Pango.
#include "hosts/window/window.h"

#include <stdio.h>

bool window_open(Host *host, Vector size, char *why, size_t why_size)
{
    (void)host;
    (void)size;
    snprintf(why, why_size, "this zedcade was built without SDL2, Cairo or Pango");
    return false;
}

void window_close(Host *host)
{
    (void)host;
}
