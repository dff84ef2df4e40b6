// How two states of one game are related. The archive drops a state only for one that contains it,
// which is why no merge loses anything.
#ifndef SHELL_RECORD_LINEAGE_H
#define SHELL_RECORD_LINEAGE_H

#include "shell/record/record.h"

// Whether `whole` is `part`, or what that went on to be, so that nothing is lost with `part`.
bool record_contains(const Record *whole, const Record *part);

// A hash of the first thing in which `record` departs from `other`.
uint64_t record_departure(const Record *record, const Record *other);

#endif
