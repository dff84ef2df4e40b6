// Video memory as pixels, and where its cells lie.
#ifndef HOSTS_PICTURE_SCREEN_H
#define HOSTS_PICTURE_SCREEN_H

#include "hosts/picture/paint.h"

void screen_paint(Canvas canvas, const Screen *screen);

// The pixels that some cells of a screen cover.
Box screen_box(ScreenKind kind, Area area);

#endif
