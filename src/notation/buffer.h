// Builds UTF-8 text in the caller's memory. The text is always terminated; what does not fit is
// left off, never in the middle of a character, and `overflowed` says so.
#ifndef NOTATION_BUFFER_H
#define NOTATION_BUFFER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    char *text;
    size_t size; // of the memory: at least 1
    size_t length;
    bool overflowed;
} Buffer;

Buffer buffer_over(char *memory, size_t size);
void buffer_add(Buffer *buffer, const char *text);
void buffer_add_bytes(Buffer *buffer, const char *bytes, size_t count);
void buffer_add_character(Buffer *buffer, int32_t code_point);
void buffer_add_number(Buffer *buffer, int64_t number);

#endif
