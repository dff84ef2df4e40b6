// Formatted text where there is no C library.
#ifndef SHELL_RECORD_SAY_H
#define SHELL_RECORD_SAY_H

#include <stdarg.h>

#include "notation/buffer.h"

// Knows %s, %c and %d, with no widths.
void say(Buffer *out, const char *format, ...) __attribute__((format(printf, 2, 3)));
void say_with(Buffer *out, const char *format, va_list arguments);

// What stands before item `index` of `count` in "a, b and c", with "and" as `last`.
void say_between(Buffer *out, int index, int count, const char *last);

// "1 line", "2 lines".
void say_count(Buffer *out, int count, const char *noun);

#endif
