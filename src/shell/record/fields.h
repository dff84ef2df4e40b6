// The grammar of our stored text: a heading such as `zedcade settings 1`, then lines of a key and a
// value. Reading forgives what an editor or a person does: any encoding, line end, spacing and
// letter case, blank lines, `#` comments, and `:` or `=` after a key.
#ifndef SHELL_RECORD_FIELDS_H
#define SHELL_RECORD_FIELDS_H

#include "notation/decoder.h"

enum { FIELDS_VERSION = 1, FIELDS_MAX_WORD = 63, READ_ERROR_SIZE = 240 };

typedef struct {
    char message[READ_ERROR_SIZE]; // "line 4: level is 1 to 3, not 'x'"
    bool newer;                    // the text is sound, but of a later release
} ReadError;

#endif
