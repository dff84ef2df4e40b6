// The little of <ctype.h> and <string.h> that text formats need, for where there is no C library.
#ifndef NOTATION_ASCII_H
#define NOTATION_ASCII_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static inline bool ascii_is_digit(int32_t c)
{
    return c >= '0' && c <= '9';
}

static inline bool ascii_is_upper(int32_t c)
{
    return c >= 'A' && c <= 'Z';
}

static inline bool ascii_is_letter(int32_t c)
{
    return ascii_is_upper(c) || (c >= 'a' && c <= 'z');
}

static inline bool ascii_is_space(int32_t c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline char ascii_lower(char c)
{
    return (char)(ascii_is_upper(c) ? c - 'A' + 'a' : c);
}

// Where `c` stands in `set`, or -1.
static inline int ascii_index(const char *set, int32_t c)
{
    for (int i = 0; set[i]; i++)
        if (set[i] == c)
            return i;
    return -1;
}

static inline bool ascii_is_among(int32_t c, const char *set)
{
    return ascii_index(set, c) >= 0;
}

size_t ascii_length(const char *text);
bool same_bytes(const void *one, const void *other, size_t size);
const char *ascii_skip_spaces(const char *text);

// These three ignore letter case. The first returns what follows `prefix` in `text`, or NULL.
const char *ascii_after(const char *text, const char *prefix);
bool ascii_same(const char *one, const char *other);
bool ascii_contains(const char *text, const char *part);

#endif
