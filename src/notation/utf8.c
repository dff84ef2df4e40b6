#include "notation/utf8.h"

#include "notation/ascii.h"

int32_t utf8_take(const char **text)
{
    static const int32_t least[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t lead = (uint8_t) * *text;
    const int tail = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : lead >= 0xC0 ? 1 : 0;
    int32_t code = tail ? lead & 0x3F >> tail : lead;
    ++*text;
    for (int i = 0; i < tail; i++) {
        if ((**text & 0xC0) != 0x80)
            return '?';
        code = code << 6 | (*(*text)++ & 0x3F);
    }
    const bool is_stray = (lead & 0xC0) == 0x80, is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    return is_stray || is_surrogate || code < least[tail] || code > 0x10FFFF ? '?' : code;
}

size_t utf8_count(const char *text)
{
    size_t count = 0;
    for (; *text; count++)
        utf8_take(&text);
    return count;
}

size_t utf8_without_last(const char *text)
{
    size_t length = ascii_length(text);
    while (length > 0 && (text[--length] & 0xC0) == 0x80)
        continue;
    return length;
}

static bool is_control(int32_t code)
{
    return code < ' ' || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

void utf8_add_printable(Buffer *out, const char *text, const char *kept)
{
    while (*text && !out->overflowed) {
        const int32_t code = utf8_take(&text);
        buffer_add_character(out, is_control(code) && !ascii_is_among(code, kept) ? '?' : code);
    }
}
