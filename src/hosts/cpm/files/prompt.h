// A question of the host's own: in the bar, or where there is none, on a line.
#ifndef HOSTS_CPM_FILES_PROMPT_H
#define HOSTS_CPM_FILES_PROMPT_H

#include <stdbool.h>
#include <stdint.h>

// Shows "`verb` [`usual`]: " and reads at most `room` characters, as capitals. False for Escape.
bool prompt_for_name(const char *verb, const char *usual, char *name, uint8_t room);

// Only Y agrees.
bool prompt_agrees(const char *words);

// Says what is taking the time.
void prompt_tell(const char *words);

#endif
