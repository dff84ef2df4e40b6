// A player at a CP/M machine of 56K and 4 MHz, with libvterm for a terminal.
#ifndef Z80_CPM_TERMINAL_H
#define Z80_CPM_TERMINAL_H

#include <vterm.h>

#include "z80/rig/cpm.h"

enum { BAR_ROW = 23 };

#define RIGHT "\x1B[C"
#define LEFT  "\x1B[D"

extern Cpm *cpm;
extern CpmState cpm_state;

// Closes the last program, and runs GAME.com up to its first wait for a key, or its first turn.
void terminal_start(const char *game, const char *arguments, int baud);

// The same with the disk as it is.
void terminal_restart(const char *game, const char *arguments);

// Runs on to the next wait or turn, with these bytes to be read. Returns the bytes sent meanwhile.
long terminal_press(const char *bytes);

// The same, for each character in turn.
long terminal_type(const char *keys);

VTermScreenCell terminal_cell(int row, int column);

// Each is good until its next call.
const char *terminal_row(int row);
const char *terminal_text(void);

// A variable of the program.
uint8_t *terminal_variable(const char *symbol);

#endif
