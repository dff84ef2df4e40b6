// Notes as T-states.
#ifndef HOSTS_TRS80_PITCH_H
#define HOSTS_TRS80_PITCH_H

#include <stdint.h>

// Half a wave on a Model I, for a note from C2 to G6.
uint16_t pitch_half_wave(uint8_t note);

#endif
