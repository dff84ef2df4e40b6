// What each 8-bit machine supplies. With these, session.c and games/invaders.c make the rest of
// machine.h: the machine itself defines only its pause, tone, clock, entropy and forgetting of
// keys.
#ifndef HOSTS_Z80_SYSTEM_H
#define HOSTS_Z80_SYSTEM_H

#include "hosts/z80/question.h"
#include "machine/machine.h"

// Beside ASCII. KEY_BREAK ends the program, and once it has come, it comes at every call.
enum { KEY_LEFT = 0x80, KEY_RIGHT, KEY_UP, KEY_DOWN, KEY_FIRE, KEY_BREAK };

// Shows the screen and takes the oldest key, or gives EVENT_NONE when the time has run out.
uint8_t system_wait_key(uint16_t milliseconds);

// For a search: takes the first of these keys that has been typed, and leaves the others waiting.
// EVENT_NONE if there is none.
uint8_t system_poll(const char *keys);

// As machine_next_turn(). It sounds the note, unless that is 0, in the time that the turn has
// spare.
uint8_t system_next_turn(uint8_t note);

// Offered after the game's own choices wherever a game is at rest, such as Save.
extern const Choice system_choices[];

// Stands in the bar at a program's first question, and tells how to steer.
extern const char system_greeting[];

// The part of the screen that the program's view leaves free for the bar. With no width, there is
// no bar and no cursor.
extern ScreenArea system_bar;

// Both count in the view's own rows and columns. The letter of a key may stand out.
void system_put_letter(uint8_t row, uint8_t column, char letter, bool is_key);

// Shows the cursor on an area, or takes it off again. Nothing is drawn in between.
void system_mark(const ScreenArea *area, bool on);

#endif
