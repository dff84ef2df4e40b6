// The Spectrum's forty keys, as a queue of characters. A key counts once, when it goes down: there
// is no auto-repeat. The interrupt alone adds to the queue and the program alone takes from it.
#ifndef HOSTS_SPECTRUM_KEYBOARD_H
#define HOSTS_SPECTRUM_KEYBOARD_H

#include <stdbool.h>
#include <stdint.h>

// What Symbol Shift and R gives: '<' unless it is changed. Emulators send it for Control-R.
extern uint8_t keyboard_symbol_r;

// Stirred by the moment of every press and release.
extern volatile uint16_t keyboard_entropy;

// For the interrupt.
void keyboard_changed(void);

// The oldest key in the queue, or EVENT_NONE.
uint8_t keyboard_next(void);

// Takes `key` from wherever it waits in the queue, and tells whether it did.
bool keyboard_withdraw(uint8_t key);

#endif
