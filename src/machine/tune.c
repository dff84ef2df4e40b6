// Tunes for the beeper.
#include "machine/tune.h"

#include "machine/machine.h"

void tune_play(const uint8_t *notes, uint16_t milliseconds)
{
    for (; *notes != TUNE_END; notes++)
        machine_tone(*notes, milliseconds);
}
