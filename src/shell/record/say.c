#include "shell/record/say.h"

void say_with(Buffer *out, const char *format, va_list arguments)
{
    for (; *format; format++) {
        if (*format != '%')
            buffer_add_bytes(out, format, 1);
        else if (*++format == 's')
            buffer_add(out, va_arg(arguments, const char *));
        else if (*format == 'c')
            buffer_add_character(out, va_arg(arguments, int));
        else
            buffer_add_number(out, va_arg(arguments, int));
    }
}

void say(Buffer *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say_with(out, format, arguments);
    va_end(arguments);
}

void say_between(Buffer *out, int index, int count, const char *last)
{
    if (index > 0 && index == count - 1)
        say(out, " %s ", last);
    else if (index > 0)
        say(out, ", ");
}

void say_count(Buffer *out, int count, const char *noun)
{
    say(out, "%d %s%s", count, noun, count == 1 ? "" : "s");
}
