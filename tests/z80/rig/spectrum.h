// A ZX Spectrum with the OpenSE ROM: its frame interrupt, keyboard, joystick port, beeper, a tape
// that loads at once, and if asked the memory banks of a 128K model. Memory is not contended, so
// work below 0x8000 is a little faster than on the machine.
#ifndef Z80_RIG_SPECTRUM_H
#define Z80_RIG_SPECTRUM_H

#include "z80/rig/cpu.h"

enum { ROM_LOAD_BLOCK = 0x0556 };

enum { SPECTRUM_HERTZ = 3500000, FRAME_TSTATES = 69888, SPECTRUM_SCREEN = 0x4000 };
enum { MAX_EDGES = 1 << 16, BANKS = 8, BANK_BYTES = 0x4000, NO_KEMPSTON = 0xFF };

// Keys are named by what is printed on them: capitals, digits, ' ', '\r' and these two.
#define CAPS   "^"
#define SYMBOL "$"

typedef struct {
    Cpu cpu; // first, so that the port functions can find the rest
    uint64_t next_interrupt;
    uint8_t keys_down[8];
    uint8_t kempston; // what its port reads
    uint8_t port;
    bool has_banks;
    uint8_t bank; // that is at the top of memory
    uint8_t banks[BANKS][BANK_BYTES];
    uint64_t edges[MAX_EDGES]; // when the speaker moved, as many as fit
    int edge_count;
    uint8_t tape[BANKS * BANK_BYTES];
    long tape_length, tape_position;
} Spectrum;

// Boots, types LOAD "" and stops when the ROM first asks the tape for a block.
Spectrum *spectrum_insert_tape(const char *program);

// Gives the ROM the block that it is asking for.
void spectrum_give_block(Spectrum *spectrum);

// Does that, and runs until it asks for another (true) or starts the program (false).
bool spectrum_load_block(Spectrum *spectrum);

// Both stop at the program's first instruction.
Spectrum *spectrum_load_tape(const char *program);
Spectrum *spectrum_load_snapshot(const char *program);

void spectrum_close(Spectrum *spectrum);

void spectrum_step(Spectrum *spectrum);
void spectrum_run(Spectrum *spectrum, int milliseconds);

// Runs at least one instruction, and on to `address`. False if the time ran out first.
bool spectrum_run_to(Spectrum *spectrum, uint16_t address, int milliseconds);

// Holds just these keys.
void spectrum_hold(Spectrum *spectrum, const char *keys);

// Holds the keys that give this character in our programs.
void spectrum_hold_for(Spectrum *spectrum, char character);

// Presses and releases the keys for each character, at a typist's speed.
void spectrum_type(Spectrum *spectrum, const char *characters);

#endif
