// The Spectrum's one port and its 50 Hz interrupt: the part of the host that counts T-states, and
// so is in assembly (ula.s).
#ifndef HOSTS_SPECTRUM_ULA_H
#define HOSTS_SPECTRUM_ULA_H

#include <stdint.h>

#define TSTATES_PER_MILLISECOND 3500U
#define FRAME_MILLISECONDS      20
#define KEYBOARD_ROWS           8

extern volatile uint16_t ula_frames;

// The keys that were down at the last interrupt, five bits to a row, and after them whatever a
// Kempston joystick's port gave. When they change, the interrupt calls keyboard_changed().
extern volatile uint8_t ula_keys[KEYBOARD_ROWS + 1];

// Both take `count` times `tstates`, however many interrupts fall within. The first flips the
// speaker each time. `tstates` is under 32,768.
void ula_sound(uint16_t tstates, uint16_t count);
void ula_rest(uint16_t tstates, uint16_t count);

// The memory refresh counter: seven bits that depend on every instruction run so far.
uint8_t ula_noise(void);

#endif
