// Drawing in trs80_video with a pen, which moves on as it writes. Calls with few arguments keep the
// views small enough for a machine of 16K.
#ifndef MACHINE_TRS80_H
#define MACHINE_TRS80_H

#include "machine/area.h"
#include "machine/blocks.h"

#define BLOCK_FULL (BLOCK_EMPTY | BLOCK_DOTS)

// A letter that passes for grey.
#define TRS80_SHADE ':'

extern uint8_t *trs80_pen;

void trs80_clear(void);
void trs80_go(uint8_t row, uint8_t column);

// Blanks the whole row first.
void trs80_line(uint8_t row, uint8_t column);

// Letters become capitals, since a Model I has no others.
void trs80_put(uint8_t code);
void trs80_print(const char *text);
void trs80_repeat(uint8_t code, uint8_t count);

// Below 100.
void trs80_number(uint8_t number);

// Fills the area with the codes, row by row.
void trs80_picture(const ScreenArea *area, const uint8_t *codes);

// Turns blocks, blanks and shade to their negative, and back the next time. Letters stay.
void trs80_invert(const ScreenArea *area);

#endif
