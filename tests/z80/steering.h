// A player at a Spectrum who has only a joystick, or the cursor keys, and watches the cursor.
#ifndef Z80_STEERING_H
#define Z80_STEERING_H

#include "machine/area.h"
#include "z80/rig/spectrum.h"

typedef enum { CURSOR_KEYS, KEMPSTON, SINCLAIR_1, SINCLAIR_2, CURSOR_STICK, STICKS } Stick;
enum { BAR_ROW = 23 };

// The last row of the screen, less its trailing spaces. Good until the next call.
const char *bar_of(const Spectrum *spectrum);

// Where these words stand in the bar, which they must.
ScreenArea in_bar(const Spectrum *spectrum, const char *words);

// Brings the cursor to an area and fires, while the program waits for an event. It stops as soon as
// that wait returns to `after_wait`. The first push is up, which names the joystick.
void steer_to(Spectrum *spectrum, Stick stick, ScreenArea goal, uint16_t after_wait);

// Holds one of KEY_LEFT to KEY_FIRE; or with 0, nothing.
void stick_hold(Spectrum *spectrum, Stick stick, int key);

#endif
