// Today's sounds, as a few notes each, and as the samples that a host plays.
#ifndef SHELL_DRAW_SOUND_H
#define SHELL_DRAW_SOUND_H

#include <stddef.h>
#include <stdint.h>

typedef enum { WAVE_ROUND, WAVE_SQUARE, WAVE_NOISE } Wave;

// It is struck, and dies away. A sound is a table of them, up to one with no length.
typedef struct {
    uint16_t milliseconds;
    uint16_t from, to; // in hertz
    uint8_t loudness;  // in percent
    Wave wave;
} Note;

enum { SOUND_RATE = 48000, MOST_SAMPLES = 2 * SOUND_RATE };

extern const Note sound_of_winning[], sound_of_losing[], sound_of_a_draw[], sound_of_refusal[],
    sound_of_warning[];

// Returns how many samples it has written.
size_t sound_render(const Note *notes, int16_t samples[MOST_SAMPLES]);

#endif
