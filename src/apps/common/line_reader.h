// Reads lines of bounded length from a stream, without reading ahead of the line asked for.
#ifndef APPS_COMMON_LINE_READER_H
#define APPS_COMMON_LINE_READER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

typedef enum {
    LINE_READ,
    LINE_END,      // no more input
    LINE_TOO_LONG, // reported at the limit, since the line may be endless; the next read drops its
                   // rest
    LINE_FAILED    // errno says why
} LineStatus;

typedef enum { LINES_UNKNOWN, LINES_BYTES, LINES_UTF16_LE, LINES_UTF16_BE } LineEncoding;

// Set the first three members and leave the others zero.
typedef struct {
    FILE *file;
    char *text;  // receives each line, without its end
    size_t size; // of `text`: the longest line is one less
    size_t length;
    unsigned long number; // of the line last read, from 1
    LineEncoding encoding;
    bool after_return;
    bool overflowed;
} LineReader;

// A line ends at LF, CRLF, CR or the end of input. A byte order mark is dropped, and UTF-16 that
// has one is narrowed to ASCII. A NUL, or a wide character beyond ASCII, arrives as `?`.
LineStatus line_read(LineReader *reader);

#endif
