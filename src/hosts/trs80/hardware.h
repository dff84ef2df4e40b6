// What start.s knows of the TRS-80, and what a program must tell the host.
#ifndef HOSTS_TRS80_HARDWARE_H
#define HOSTS_TRS80_HARDWARE_H

#include <stdint.h>

#define TRS80_KEY_BREAK 0x04
#define TRS80_KEY_LEFT  0x20
#define TRS80_KEY_RIGHT 0x40
#define TRS80_KEY_SPACE 0x80

extern const volatile uint8_t trs80_keys;

// A byte of the ROM that tells the models apart.
extern const uint8_t trs80_rom_mark;
#define MODEL_III_MARK 0x49

// Time is counted in steps of the one delay loop.
#define STEPS(tstates) ((uint16_t)((tstates) / 47))

// Waits for one step or more, and returns every key that was down meanwhile.
uint8_t trs80_watch_keys(uint16_t steps);

// Defined by the program: the steps that it has spent since the last turn. A Model I has no timer
// to tell.
uint16_t trs80_steps_worked(void);

#endif
