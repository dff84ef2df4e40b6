// Time, sound and chance on a ZX Spectrum 48K.
#include "machine/machine.h"

#include "hosts/spectrum/display.h"
#include "hosts/spectrum/keyboard.h"
#include "hosts/spectrum/ula.h"

#define OCTAVE      12
#define LOWEST_NOTE 36

// T-states in half a wave, for the octave from LOWEST_NOTE (C2), with A4 at 440 Hz.
static const uint16_t half_waves[OCTAVE] = {26756, 25254, 23837, 22499, 21236, 20044,
                                            18919, 17857, 16855, 15909, 15016, 14173};

uint16_t machine_milliseconds(void)
{
    return (uint16_t)(ula_frames * FRAME_MILLISECONDS);
}

// Drawing counts toward the pause.
void machine_pause(uint16_t milliseconds)
{
    if (milliseconds == 0) {
        display_refresh_soon();
        return;
    }
    uint16_t start = machine_milliseconds();
    display_refresh();
    uint16_t spent = (uint16_t)(machine_milliseconds() - start);
    if (spent < milliseconds)
        ula_rest(TSTATES_PER_MILLISECOND, (uint16_t)(milliseconds - spent));
}

void machine_forget_keys(void)
{
    while (keyboard_next() != EVENT_NONE)
        continue;
}

// A note below the table sounds in its lowest octave.
void machine_tone(uint8_t note, uint16_t milliseconds)
{
    uint16_t half_wave = half_waves[note % OCTAVE];
    for (; note >= LOWEST_NOTE + OCTAVE; note -= OCTAVE)
        half_wave /= 2;
    display_refresh_soon();
    ula_sound(half_wave, (uint16_t)((uint32_t)milliseconds * TSTATES_PER_MILLISECOND / half_wave));
}

uint16_t machine_entropy(void)
{
    return keyboard_entropy;
}
