// Keys as they are typed, out of what the delays have seen.
#ifndef HOSTS_TRS80_KEYBOARD_H
#define HOSTS_TRS80_KEYBOARD_H

#include <stdbool.h>
#include <stdint.h>

extern bool keyboard_broke; // BREAK has been pressed

// Queues the keys that have gone down since the last call. A key must be up from one call to the
// next before it counts again, so its bouncing does not.
void keyboard_collect(void);

// The oldest key, or EVENT_NONE.
uint8_t keyboard_next(void);

// The latest key, if it is an arrow and still down; or EVENT_NONE.
uint8_t keyboard_held_arrow(void);

#endif
