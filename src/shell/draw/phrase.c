// A frame's text is printable, whatever a name or a file held, and so nothing can reach a
// terminal as a control sequence.
#include "shell/draw/phrase.h"

#include "notation/utf8.h"

enum { LONGEST_PHRASE = 4096 };

void phrase_write(char *text, size_t size, const char *format, ...)
{
    char whole[LONGEST_PHRASE];
    Buffer said = buffer_over(whole, sizeof whole);
    va_list arguments;
    va_start(arguments, format);
    say_with(&said, format, arguments);
    va_end(arguments);
    Buffer out = buffer_over(text, size);
    utf8_add_printable(&out, whole, "");
}
