// Tunes for the beeper. They hold up the game while they play.
#ifndef MACHINE_TUNE_H
#define MACHINE_TUNE_H

#include <stdint.h>

enum { NOTE_C = 0, NOTE_D = 2, NOTE_E = 4, NOTE_F = 5, NOTE_G = 7, NOTE_A = 9, NOTE_B = 11 };

// The MIDI number: NOTE(C, 4) is middle C.
#define NOTE(name, octave)  (NOTE_##name + 12 * ((octave) + 1))
#define SHARP(name, octave) (NOTE(name, octave) + 1)
#define TUNE_END            0

// Plays the notes up to TUNE_END, each for the same time.
void tune_play(const uint8_t *notes, uint16_t milliseconds);

#endif
