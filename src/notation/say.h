// Formatted text where there is no C library.
#ifndef NOTATION_SAY_H
#define NOTATION_SAY_H

#include <stdarg.h>

#include "notation/buffer.h"

// As printf, for %d, %u, %x, %X, %s, %c and %%, with the flags - and 0, a width, the sizes l, ll
// and z, and a precision for %s. %c takes any code point. From a conversion that it lacks, it adds
// the rest of the format as it stands.
void say(Buffer *out, const char *format, ...) __attribute__((format(printf, 2, 3)));
void say_with(Buffer *out, const char *format, va_list arguments);

// What stands before item `index` of `count` in "a, b and c", with "and" as `last`.
void say_between(Buffer *out, int index, int count, const char *last);

// "1 line", "2 lines".
void say_count(Buffer *out, int count, const char *noun);

#endif
