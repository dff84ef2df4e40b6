#include "apps/common/line_reader.h"

#include <string.h>

static const char utf8_mark[] = "\xEF\xBB\xBF";

static int next_wide(LineReader *reader)
{
    int first = getc(reader->file);
    int second = first == EOF ? EOF : getc(reader->file);
    if (second == EOF)
        return EOF;
    int unit = reader->encoding == LINES_UTF16_LE ? second << 8 | first : first << 8 | second;
    return unit < 0x80 ? unit : '?';
}

static int first_character(LineReader *reader)
{
    reader->encoding = LINES_BYTES;
    int first = getc(reader->file);
    if (first != 0xFF && first != 0xFE)
        return first;
    int second = getc(reader->file);
    if (second != (first ^ 1)) {
        ungetc(second, reader->file);
        return first;
    }
    reader->encoding = first == 0xFF ? LINES_UTF16_LE : LINES_UTF16_BE;
    return next_wide(reader);
}

static int next_character(LineReader *reader)
{
    if (reader->encoding == LINES_UNKNOWN)
        return first_character(reader);
    return reader->encoding == LINES_BYTES ? getc(reader->file) : next_wide(reader);
}

// Every kind of line end comes out as '\n'.
static int next_in_line(LineReader *reader)
{
    int c = next_character(reader);
    if (c == '\n' && reader->after_return)
        c = next_character(reader);
    reader->after_return = c == '\r';
    if (c == '\r')
        return '\n';
    return c == '\0' ? '?' : c;
}

static void drop_utf8_mark(LineReader *reader)
{
    size_t mark = sizeof utf8_mark - 1;
    if (strncmp(reader->text, utf8_mark, mark) == 0) {
        reader->length -= mark;
        memmove(reader->text, reader->text + mark, reader->length + 1);
    }
}

LineStatus line_read(LineReader *reader)
{
    int c;
    while (reader->overflowed) {
        c = next_in_line(reader);
        reader->overflowed = c != '\n' && c != EOF;
    }
    reader->length = 0;
    while ((c = next_in_line(reader)) != '\n' && c != EOF) {
        if (reader->length + 1 == reader->size) {
            reader->overflowed = true;
            break;
        }
        reader->text[reader->length++] = (char)c;
    }
    reader->text[reader->length] = '\0';
    if (c == EOF && ferror(reader->file))
        return LINE_FAILED;
    if (c == EOF && reader->length == 0)
        return LINE_END;
    reader->number++;
    drop_utf8_mark(reader);
    return reader->overflowed ? LINE_TOO_LONG : LINE_READ;
}
