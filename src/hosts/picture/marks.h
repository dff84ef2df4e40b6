// The marks over a screen: the cursor, a hint, the last move and the like.
#ifndef HOSTS_PICTURE_MARKS_H
#define HOSTS_PICTURE_MARKS_H

#include "hosts/picture/paint.h"

void marks_paint(Canvas canvas, const Screen *screen, const Mark *marks, uint8_t mark_count);

#endif
