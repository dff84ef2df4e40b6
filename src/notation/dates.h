// Days and moments, and their text.
#ifndef NOTATION_DATES_H
#define NOTATION_DATES_H

#include "notation/buffer.h"

// As the digits YYYYMMDD, with zeros for a part that is not known.
typedef uint32_t Date;

// Milliseconds since 1970 began in UTC; 0 for none.
typedef int64_t Moment;

Date date_of(Moment moment);

// "2026-12-25" with that separator, or "2026.??.??".
void date_write(Date date, char separator, Buffer *out);

// Takes any separators. Whatever it cannot read is not known.
Date date_read(const char *text);

// As in ISO 8601's basic format: "20261225T130524.123Z".
void moment_write(Moment moment, Buffer *out);
bool moment_read(const char *text, Moment *moment);

#endif
