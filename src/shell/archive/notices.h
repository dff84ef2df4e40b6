// What the player has yet to be told of trouble with their files.
#ifndef SHELL_ARCHIVE_NOTICES_H
#define SHELL_ARCHIVE_NOTICES_H

#include "notation/buffer.h"

enum { NOTICE_SIZE = 640, MAX_NOTICES = 8 };

typedef struct {
    char texts[MAX_NOTICES][NOTICE_SIZE];
    unsigned made, given;
} Notices;

// A new one, to write. When they pile up unread, the oldest gives way.
Buffer notices_add(Notices *notices);

// One with a reader's warnings, unless there are none.
void notices_add_warnings(Notices *notices, const char *warnings);

// Gives each once, and then NULL.
const char *notices_next(Notices *notices);

#endif
