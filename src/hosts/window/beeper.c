// Each note is made whole and queued, so no audio thread ever runs our code.
#include "hosts/window/beeper.h"

#include <fcntl.h>
#include <unistd.h>

#include "shell/draw/geometry.h"

#define LOUDNESS     2400
#define FADE_SAMPLES 96 // at each end of a note, against clicks
#define CONCERT_A    69

// Gives what restore_errors() needs.
static int discard_errors(void)
{
    const int usual = dup(STDERR_FILENO);
    const int nowhere = usual < 0 ? -1 : open("/dev/null", O_WRONLY);
    if (nowhere >= 0) {
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    return usual;
}

static void restore_errors(int usual)
{
    if (usual < 0)
        return;
    dup2(usual, STDERR_FILENO);
    close(usual);
}

// SDL tries one sound system after another, and ALSA and JACK complain aloud of what they lack.
static void seek_device(Beeper *beeper)
{
    const SDL_AudioSpec wanted = {
        .freq = SOUND_RATE, .format = AUDIO_S16SYS, .channels = 1, .samples = 512};
    beeper->sought = true;
    const int errors = discard_errors();
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        beeper->device = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
    restore_errors(errors);
    if (beeper->device)
        SDL_PauseAudioDevice(beeper->device, false);
}

void beeper_tone(Beeper *beeper, uint8_t note, uint16_t milliseconds)
{
    if (!beeper->sought && milliseconds > 0)
        seek_device(beeper);
    if (!beeper->device)
        return;
    if (milliseconds == 0) {
        SDL_ClearQueuedAudio(beeper->device);
        return;
    }

    beeper->mixed_count = 0;
    const int count = milliseconds * (SOUND_RATE / 1000);
    int16_t *samples = SDL_malloc((size_t)count * sizeof *samples);
    if (!samples)
        return;
    const double hertz = 440 * SDL_pow(2, (note - CONCERT_A) / 12.0);
    for (int i = 0; i < count; i++) {
        const int from_end = SDL_min(i, count - 1 - i);
        const int level = LOUDNESS * SDL_min(from_end, FADE_SAMPLES) / FADE_SAMPLES;
        samples[i] = (int16_t)((int)(2 * hertz * i / SOUND_RATE) % 2 ? level : -level);
    }
    // The end of the note before may still be in the queue: let it finish unless sound is lagging.
    if (SDL_GetQueuedAudioSize(beeper->device) > SOUND_RATE / 10 * sizeof *samples)
        SDL_ClearQueuedAudio(beeper->device);
    SDL_QueueAudio(beeper->device, samples, (Uint32)((size_t)count * sizeof *samples));
    SDL_free(samples);
}

// What has yet to be heard is taken out of the queue, and goes back in with the new sound.
void beeper_mix(Beeper *beeper, const Note *notes)
{
    static int16_t added[MOST_SAMPLES];
    if (!beeper->sought)
        seek_device(beeper);
    if (!beeper->device)
        return;
    const size_t count = sound_render(notes, added);
    const size_t unheard =
        SDL_min(SDL_GetQueuedAudioSize(beeper->device) / sizeof *added, beeper->mixed_count);
    SDL_ClearQueuedAudio(beeper->device);
    SDL_memmove(beeper->mixed, beeper->mixed + beeper->mixed_count - unheard,
                unheard * sizeof *added);
    for (size_t i = 0; i < count; i++)
        beeper->mixed[i] = (int16_t)clamp_to(added[i] + (i < unheard ? beeper->mixed[i] : 0),
                                             INT16_MIN, INT16_MAX);
    beeper->mixed_count = SDL_max(count, unheard);
    SDL_QueueAudio(beeper->device, beeper->mixed, (Uint32)(beeper->mixed_count * sizeof *added));
}
