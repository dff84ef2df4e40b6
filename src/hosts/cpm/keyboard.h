// The console's keys, as system.h names them. Control-C is KEY_BREAK, as everywhere on CP/M.
#ifndef HOSTS_CPM_KEYBOARD_H
#define HOSTS_CPM_KEYBOARD_H

#include "hosts/z80/system.h"

// Whether Escape may begin an arrow's sequence.
extern bool keyboard_has_arrows;

// Reads a byte from the console towards the next key. False if there was none.
bool keyboard_listen(void);

// The oldest key that has been heard, or EVENT_NONE.
uint8_t keyboard_take(void);

// As system_wait_key() and machine_pause(), but they show nothing.
uint8_t keyboard_wait(uint16_t milliseconds);
void keyboard_pause(uint16_t milliseconds);

#endif
