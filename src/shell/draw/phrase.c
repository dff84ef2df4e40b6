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

void phrase_shorten(char *text, size_t most)
{
    static const char more[] = "...";
    const char *end = text;
    if (utf8_count(text) <= most)
        return;
    for (size_t kept = 0; kept + sizeof more - 1 < most; kept++)
        utf8_take(&end);
    __builtin_memcpy(text + (end - text), more, sizeof more);
}
