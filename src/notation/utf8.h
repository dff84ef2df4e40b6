// Text in UTF-8, a character at a time.
#ifndef NOTATION_UTF8_H
#define NOTATION_UTF8_H

#include "notation/buffer.h"

// Steps over one character. What is not well formed counts as a question mark.
int32_t utf8_take(const char **text);
size_t utf8_count(const char *text);
// The length of a text without its last character.
size_t utf8_without_last(const char *text);
// Adds the text with a question mark for each code that could act on a terminal or reorder a line,
// other than those in `kept`.
void utf8_add_printable(Buffer *out, const char *text, const char *kept);

#endif
