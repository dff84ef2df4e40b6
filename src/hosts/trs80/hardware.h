// What start.s and delay.s know of the TRS-80. A Model I has no timer, so time passes only in the
// one delay loop, which also watches the keys.
#ifndef HOSTS_TRS80_HARDWARE_H
#define HOSTS_TRS80_HARDWARE_H

#include <stdint.h>

// The last two rows of the keyboard's matrix, and keys of the first of them.
enum { TRS80_CONTROL_ROW = 6, TRS80_SHIFT_ROW };
#define TRS80_KEY_BREAK  0x04
#define TRS80_KEY_ARROWS 0x78
#define TRS80_KEY_LEFT   0x20
#define TRS80_KEY_RIGHT  0x40
#define TRS80_KEY_SPACE  0x80

// That row as it is now, and all rows at once.
extern const volatile uint8_t trs80_controls, trs80_any_key;

// The keys that have been down during a delay, by row. Whoever reads a row clears it.
extern uint8_t trs80_seen[TRS80_SHIFT_ROW + 1];

// A byte of the ROM tells the models apart. A Model III is faster by exactly a seventh.
extern const uint8_t trs80_rom_mark;
#define IS_MODEL_III        (trs80_rom_mark == 0x49)
#define MODEL_I_MILLISECOND 1774 // T-states
#define MODEL_III(tstates)  ((tstates) + (tstates) / 7)

// Each lasts `count` periods of so many T-states. For a sound they are half waves.
#define SHORTEST_PERIOD 540
void trs80_sound(uint16_t period, uint16_t count);
void trs80_rest(uint16_t period, uint16_t count);

#endif
