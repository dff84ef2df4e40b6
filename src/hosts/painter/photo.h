// A drawing as a PNG, with no need of a display.
#ifndef HOSTS_PAINTER_PHOTO_H
#define HOSTS_PAINTER_PHOTO_H

#include "shell/draw/frame.h"

// False, with the cause in `why`, if the program was built without Cairo and Pango.
bool photo_surface(Surface *surface, Vector size, const char **why);

// The frame's drawing, up to that shape. The caller frees the bytes; NULL if memory ran out.
uint8_t *photo_take(const Frame *frame, int end_shape, size_t *size);

#endif
