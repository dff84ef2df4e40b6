// The bar, and the cursor that arrows or a joystick move over the question's cells and choices. It
// shows from the first such key until something is typed.
#ifndef HOSTS_Z80_CURSOR_H
#define HOSTS_Z80_CURSOR_H

#include "hosts/z80/question.h"

extern bool cursor_is_shown;

// Draws the bar for the question, and puts the cursor on something that it has.
void cursor_lay_out(void);

bool cursor_has_targets(void);
void cursor_mark(bool on);

// Shows the cursor; or if it was shown, moves it in the direction of the key.
void cursor_steer(uint8_t key);

// Shows it on a cell of the next question.
void cursor_point_at(uint8_t cell);

// What it is on: NULL for a cell.
const Choice *cursor_choice(void);
uint8_t cursor_cell(void);

// The action that this key stands for, or NULL.
const Choice *cursor_choice_with_key(uint8_t key);

#endif
