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

// What a Kempston joystick holds: a bit for each key from KEY_LEFT to KEY_FIRE, which it also
// queues.
extern volatile uint8_t keyboard_kempston;

// For the interrupt.
void keyboard_changed(void);

// The oldest key in the queue, or EVENT_NONE.
uint8_t keyboard_next(void);

// Takes the oldest key that is wanted from wherever it waits in the queue; or gives EVENT_NONE.
uint8_t keyboard_withdraw(bool (*is_wanted)(uint8_t key));

#endif
