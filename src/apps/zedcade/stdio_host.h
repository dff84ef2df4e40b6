// Play by text on the standard streams.
#ifndef APPS_ZEDCADE_STDIO_HOST_H
#define APPS_ZEDCADE_STDIO_HOST_H

#include "apps/zedcade/lines.h"
#include "hosts/text/text.h"

// Opens `lines`, whose status afterwards tells whether the input was sound.
TextHost stdio_host(Lines *lines, Archive *archive, void *engine_memory);

#endif
