#include "apps/zedcade/lines.h"

#include <errno.h>
#include <string.h>

void lines_open(Lines *lines)
{
    lines->reader = (LineReader){.file = stdin, .text = lines->text, .size = sizeof lines->text};
    lines->status = STATUS_OK;
}

char *lines_next(Lines *lines)
{
    LineStatus status = line_read(&lines->reader);
    if (status == LINE_TOO_LONG)
        lines_reject(lines, "it is longer than %d bytes", LINES_LONGEST);
    if (status == LINE_FAILED) {
        complain("cannot read standard input: %s", strerror(errno));
        lines->status = STATUS_FAILED;
    }
    return status == LINE_READ ? lines->text : NULL;
}

bool lines_reject(Lines *lines, const char *format, ...)
{
    char fault[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault, sizeof fault, format, arguments);
    va_end(arguments);
    complain("line %lu: %s", lines->reader.number, fault);
    lines->status = STATUS_FAILED;
    return false;
}
