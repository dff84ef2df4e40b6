// Records from and to text, and games played at random.
#ifndef RECORDS_FIXTURE_H
#define RECORDS_FIXTURE_H

#include "shell/record/record_text.h"
#include "support/games.h"

// Each of these returns static storage, which its next call reuses.
const char *sample_text(const char *name);
const char *text_of(const Record *record);
Record *record_of(const char *text);      // fails the test if it cannot be read
const char *refusal_of(const char *text); // fails the test if it can

// Random options, start and moves.
void random_record(Record *record, const GameType *game, uint64_t *chance);

void assert_same_record(const Record *one, const Record *other);

#endif
