#include "shell/draw/sound.h"

#include "shell/draw/geometry.h"

#define FULL_LEVEL     12000.0
#define ATTACK_SAMPLES 48.0 // against clicks

const Note sound_of_winning[] = {{110, 523, 523, 35, WAVE_ROUND},
                                 {110, 659, 659, 35, WAVE_ROUND},
                                 {110, 784, 784, 35, WAVE_ROUND},
                                 {420, 1047, 1047, 35, WAVE_ROUND},
                                 {0}};
const Note sound_of_losing[] = {{170, 440, 440, 35, WAVE_ROUND},
                                {170, 349, 349, 35, WAVE_ROUND},
                                {480, 294, 294, 35, WAVE_ROUND},
                                {0}};
const Note sound_of_a_draw[] = {
    {170, 440, 440, 35, WAVE_ROUND}, {380, 440, 440, 35, WAVE_ROUND}, {0}};
const Note sound_of_refusal[] = {{120, 170, 130, 45, WAVE_ROUND}, {0}};
const Note sound_of_warning[] = {{70, 880, 880, 25, WAVE_ROUND}, {0}};

// Noise is a level by chance, anew at each half wave.
static double level_of(Wave wave, double phase)
{
    uint32_t chance = (uint32_t)(2 * phase) * 0x9E3779B1U;
    chance = (chance ^ chance >> 15) * 0x85EBCA6BU;
    if (wave == WAVE_NOISE)
        return (chance >> 16) / 32768.0 - 1;
    return wave == WAVE_ROUND ? sine(phase) : (uint32_t)(2 * phase) % 2 ? 0.5 : -0.5;
}

size_t sound_render(const Note *notes, int16_t samples[MOST_SAMPLES])
{
    size_t count = 0;
    for (const Note *note = notes; note->milliseconds > 0; note++) {
        const int length = note->milliseconds * (SOUND_RATE / 1000);
        double phase = 0;
        for (int i = 0; i < length && count < MOST_SAMPLES; i++) {
            const double left = 1 - (double)i / length;
            const double level =
                FULL_LEVEL * note->loudness / 100 * min_of(1, i / ATTACK_SAMPLES) * left * left;
            phase += blend(note->to, note->from, left) / SOUND_RATE;
            samples[count++] = (int16_t)(level * level_of(note->wave, phase));
        }
    }
    return count;
}
