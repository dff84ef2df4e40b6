#include "notation/ascii.h"

size_t ascii_length(const char *text)
{
    size_t length = 0;
    while (text[length])
        length++;
    return length;
}

bool same_bytes(const void *one, const void *other, size_t size)
{
    size_t same = 0;
    while (same < size && ((const uint8_t *)one)[same] == ((const uint8_t *)other)[same])
        same++;
    return same == size;
}

const char *ascii_skip_spaces(const char *text)
{
    while (ascii_is_space(*text))
        text++;
    return text;
}

const char *ascii_after(const char *text, const char *prefix)
{
    for (; *prefix; prefix++, text++)
        if (ascii_lower(*text) != ascii_lower(*prefix))
            return NULL;
    return text;
}

bool ascii_same(const char *one, const char *other)
{
    const char *rest = ascii_after(one, other);
    return rest && !*rest;
}

bool ascii_contains(const char *text, const char *part)
{
    while (*text && !ascii_after(text, part))
        text++;
    return *text != '\0' || *part == '\0';
}
