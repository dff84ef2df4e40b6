// Whatever is not printable ASCII, as in the name or the contents of a file, becomes a question
// mark. A frame has no other text, and so nothing can reach a terminal as a control sequence.
#include "shell/draw/phrase.h"

void phrase_write(char *text, size_t size, const char *format, ...)
{
    Buffer out = buffer_over(text, size);
    va_list arguments;
    va_start(arguments, format);
    say_with(&out, format, arguments);
    va_end(arguments);
    for (; *text; text++)
        if (*text < ' ' || *text > '~')
            *text = '?';
}
