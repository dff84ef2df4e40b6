// A square wave through SDL's audio queue. With no audio device it is simply silent.
#ifndef HOSTS_WINDOW_BEEPER_H
#define HOSTS_WINDOW_BEEPER_H

#include <SDL.h>
#include <stdbool.h>

typedef struct {
    SDL_AudioDeviceID device; // 0 if there is none
    bool sought;              // the device is looked for at the first note, not at start-up
} Beeper;

void beeper_sound(Beeper *beeper, uint8_t note, uint16_t milliseconds);

#endif
