// Sinclair and cursor joysticks, which press number keys. Nothing tells them from typing, or from
// each other, so the player pushes the stick up at a program's first question.
#ifndef HOSTS_SPECTRUM_JOYSTICK_H
#define HOSTS_SPECTRUM_JOYSTICK_H

#include <stdint.h>

#define STICK_BIT(key) ((uint8_t)(1 << ((key)-KEY_LEFT)))

// The oldest key, with the chosen stick's digits as arrows and fire; or EVENT_NONE.
uint8_t joystick_next_key(void);

// What a key would be.
uint8_t joystick_meaning(uint8_t key);

// A STICK_BIT for all that any joystick or the cursor keys hold.
uint8_t joystick_held(void);

#endif
