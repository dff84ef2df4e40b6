// A terminal tells when a key is pressed, and never when it is let go. So a key counts as held for
// a moment, which its repeating renews.
#ifndef HOSTS_CPM_HELD_KEYS_H
#define HOSTS_CPM_HELD_KEYS_H

#include <stdint.h>

// The HELD_ keys of machine.h for one turn.
uint8_t held_keys_read(void);

#endif
