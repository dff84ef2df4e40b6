// Text for a frame's fixed arrays.
#ifndef SHELL_DRAW_PHRASE_H
#define SHELL_DRAW_PHRASE_H

#include "notation/say.h"

// Replaces the text in an array, as say() would write it. What does not fit is cut off.
#define PHRASE(array, ...) phrase_write(array, sizeof(array), __VA_ARGS__)

__attribute__((format(printf, 3, 4))) void phrase_write(char *text, size_t size, const char *format,
                                                        ...);

// Leaves at most so many characters, of which the last three are then full stops.
void phrase_shorten(char *text, size_t most);

#endif
