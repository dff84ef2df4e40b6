// Plays one game twice at once: natively on the headless host, and from its tape on the Spectrum
// rig. At every wait for the player the two screens must be the same, byte for byte. The native
// game gets the seed that the Spectrum drew from its keys.
#ifndef Z80_LOCKSTEP_H
#define Z80_LOCKSTEP_H

#include "z80/steering.h"

// A player's answers other than a key.
enum { LET_TIME_RUN_OUT = -1, STOP_PLAYING = -2 };

typedef struct Lockstep Lockstep;

struct Lockstep {
    Spectrum *spectrum;
    int (*player)(void);
    // In place of that: where the cursor is to go. With no width, it stops playing.
    ScreenArea (*steerer)(const Spectrum *spectrum);
    Stick stick;
    void (*compare)(const Lockstep *lockstep);
    int waits;
    bool left; // the program has returned to the ROM
};

// Run the native flow after this, and call lockstep_end() when it returns.
void lockstep_begin(Lockstep *lockstep);
void lockstep_end(Lockstep *lockstep);

// The whole of spectrum_video, but that the bar lies on its last row, which must be blank there.
void lockstep_compare_under_bar(const Lockstep *lockstep);

// Fails the test if the Spectrum's memory at `address` is not the same as `native`.
void lockstep_compare(const Lockstep *lockstep, uint16_t address, const uint8_t *native,
                      int length);

#endif
