// The window's loudspeaker, on SDL's own drivers.
#include <SDL.h>
#include <unistd.h>

#include "hosts/window/beeper.h"
#include "support/test.h"

TEST(a_missing_sound_card_draws_no_complaint)
{
    SDL_setenv("SDL_AUDIODRIVER", "alsa", true);
    SDL_setenv("AUDIODEV", "no-such-card", true);
    FILE *errors = tmpfile();
    int usual = dup(STDERR_FILENO);
    dup2(fileno(errors), STDERR_FILENO);
    Beeper beeper = {0};
    beeper_tone(&beeper, 69, 250);
    fputs("heard again", stderr);
    dup2(usual, STDERR_FILENO);
    close(usual);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);

    char text[100] = "";
    rewind(errors);
    assert_true(fread(text, 1, sizeof text - 1, errors) > 0);
    fclose(errors);
    assert_string_equal(text, "heard again");
    assert_int_equal(beeper.device, 0);
}

// SDL's disk driver writes what a loudspeaker would get.
TEST(a_quarter_second_of_concert_a_has_110_waves)
{
    char path[] = "beeper-XXXXXX";
    FILE *sound = fdopen(mkstemp(path), "rb");
    assert_non_null(sound);
    SDL_setenv("SDL_AUDIODRIVER", "disk", true);
    SDL_setenv("SDL_DISKAUDIOFILE", path, true);
    Beeper beeper = {0};
    beeper_tone(&beeper, 69, 250);
    while (SDL_GetQueuedAudioSize(beeper.device) > 0)
        SDL_Delay(10);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);

    int waves = 0;
    for (int16_t before = 0, sample; fread(&sample, sizeof sample, 1, sound) == 1; before = sample)
        waves += before < 0 && sample > 0;
    fclose(sound);
    unlink(path);
    assert_int_equal(waves, 110);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_missing_sound_card_draws_no_complaint),
        cmocka_unit_test(a_quarter_second_of_concert_a_has_110_waves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
