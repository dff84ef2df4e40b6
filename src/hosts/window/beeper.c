// Each note is made whole and queued, so no audio thread ever runs our code.
#include "hosts/window/beeper.h"

#define SAMPLE_RATE  48000
#define LOUDNESS     2400
#define FADE_SAMPLES 96 // at each end of a note, against clicks
#define CONCERT_A    69

static void seek_device(Beeper *beeper)
{
    const SDL_AudioSpec wanted = {
        .freq = SAMPLE_RATE, .format = AUDIO_S16SYS, .channels = 1, .samples = 512};
    beeper->sought = true;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        beeper->device = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
    if (beeper->device)
        SDL_PauseAudioDevice(beeper->device, false);
}

void beeper_sound(Beeper *beeper, uint8_t note, uint16_t milliseconds)
{
    if (!beeper->sought && milliseconds > 0)
        seek_device(beeper);
    if (!beeper->device)
        return;
    if (milliseconds == 0) {
        SDL_ClearQueuedAudio(beeper->device);
        return;
    }

    const int count = milliseconds * (SAMPLE_RATE / 1000);
    int16_t *samples = SDL_malloc((size_t)count * sizeof *samples);
    if (!samples)
        return;
    const double hertz = 440 * SDL_pow(2, (note - CONCERT_A) / 12.0);
    for (int i = 0; i < count; i++) {
        const int from_end = SDL_min(i, count - 1 - i);
        const int level = LOUDNESS * SDL_min(from_end, FADE_SAMPLES) / FADE_SAMPLES;
        samples[i] = (int16_t)((int)(2 * hertz * i / SAMPLE_RATE) % 2 ? level : -level);
    }
    // The end of the note before may still be in the queue: let it finish unless sound is lagging.
    if (SDL_GetQueuedAudioSize(beeper->device) > SAMPLE_RATE / 10 * sizeof *samples)
        SDL_ClearQueuedAudio(beeper->device);
    SDL_QueueAudio(beeper->device, samples, (Uint32)((size_t)count * sizeof *samples));
    SDL_free(samples);
}
