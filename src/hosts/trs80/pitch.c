#include "hosts/trs80/pitch.h"

#define OCTAVE      12
#define LOWEST_NOTE 36

uint16_t pitch_half_wave(uint8_t note)
{
    // With A4 at 440 Hz.
    static const uint16_t lowest[OCTAVE] = {13562, 12801, 12082, 11404, 10764, 10160,
                                            9590,  9052,  8544,  8064,  7611,  7184};
    uint8_t octaves = 0;
    for (note -= LOWEST_NOTE; note >= OCTAVE; note -= OCTAVE)
        octaves++;
    return lowest[note] >> octaves;
}
