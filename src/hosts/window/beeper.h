// A square wave, and Today's sounds, through SDL's audio queue. With no audio device it is simply
// silent.
#ifndef HOSTS_WINDOW_BEEPER_H
#define HOSTS_WINDOW_BEEPER_H

#include <SDL.h>
#include <stdbool.h>

#include "shell/draw/sound.h"

typedef struct {
    SDL_AudioDeviceID device;    // 0 if there is none
    bool sought;                 // the device is looked for at the first note, not at start-up
    int16_t mixed[MOST_SAMPLES]; // what was last queued of Today's
    size_t mixed_count;
} Beeper;

void beeper_tone(Beeper *beeper, uint8_t note, uint16_t milliseconds);

void beeper_mix(Beeper *beeper, const Note *notes);

#endif
