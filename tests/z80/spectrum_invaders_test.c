// Invaders and Arcade on a Spectrum, turn for turn against the native rules.
#include <string.h>

#include "art/small_font.h"
#include "games/invaders/arcade_blocks.h"
#include "games/invaders/view.h"
#include "hosts/z80/system.h"
#include "machine/spectrum.h"
#include "support/test.h"
#include "z80/steering.h"

// In milliseconds. When all forty of Arcade's invaders march, drawing them takes two turns.
enum { LONGEST_TURN = 90, LONGEST_ARCADE_TURN = 160 };

static Spectrum *spectrum;
static Stick stick;

static void run_to(const char *function)
{
    assert_true(spectrum_run_to(spectrum, cpu_symbol(&spectrum->cpu, function), 3000));
}

static void tap(int key)
{
    stick_hold(spectrum, stick, key);
    spectrum_run(spectrum, 150);
    stick_hold(spectrum, stick, 0);
    spectrum_run(spectrum, 150);
}

static void start(Stick which)
{
    spectrum = spectrum_load_tape("invaders");
    stick = which;
    stick_hold(spectrum, stick, 0);
    spectrum_run(spectrum, 1000);
    tap(KEY_UP);
}

static void expect_on_screen(const uint8_t *codes)
{
    static const uint8_t letters[SMALL_FONT_COUNT][SMALL_FONT_BYTES] = SMALL_FONT_DOTS;
    uint8_t pixels[SPECTRUM_PIXEL_BYTES] = {0};
    for (int y = 0; y < SPECTRUM_HEIGHT; y++) {
        for (int x = 0; x < SPECTRUM_WIDTH; x++) {
            const uint8_t code = codes[BLOCK_AT(y / 12, x / 4)];
            if (code & BLOCK_EMPTY ? code >> (y % 12 / 4 * 2 + x % 4 / 2) & 1
                                   : letters[code - ' '][y % 12 / 2] << x % 4 & 0x80)
                pixels[SPECTRUM_PIXEL(x, y)] |= (uint8_t)(0x80 >> x % 8);
        }
    }
    assert_memory_equal(spectrum->cpu.memory + SPECTRUM_SCREEN, pixels, sizeof pixels);
}

// The screen's codes, which must be what its pixels show.
static bool shows(const char *words)
{
    char codes[sizeof trs80_video + 1] = "";
    run_to("_joystick_held");
    memcpy(codes, spectrum->cpu.memory + cpu_symbol(&spectrum->cpu, "_trs80_video"),
           sizeof trs80_video);
    expect_on_screen((uint8_t *)codes);
    return strstr(codes, words) != NULL;
}

// Fires and walks by turns. Gives the keys that the rules must be handed.
static uint8_t hold_for_turn(int turn)
{
    const int key = turn % 8 < 4 ? KEY_FIRE : turn % 96 < 48 ? KEY_LEFT : KEY_RIGHT;
    stick_hold(spectrum, stick, turn % 4 == 3 ? 0 : key);
    return turn % 4 == 3     ? 0
           : key == KEY_FIRE ? HELD_FIRE
           : key == KEY_LEFT ? HELD_LEFT
                             : HELD_RIGHT;
}

// `turn` plays one natively and draws it, and is false at the end.
static void play(bool (*turn)(uint8_t keys), uint64_t longest_allowed)
{
    const uint64_t began = spectrum->cpu.tstates;
    uint64_t longest = 0;
    int turns = 0, misread = 0;
    stick_hold(spectrum, stick, 0);
    run_to("_joystick_held");
    run_to("_joystick_next_key");
    for (uint8_t keys = 0; turn(keys); turns++) {
        const uint64_t before = spectrum->cpu.tstates;
        const uint8_t held = hold_for_turn(turns);
        run_to("_system_next_turn");
        const uint16_t after_turn = cpu_word(&spectrum->cpu, cpu_get(&spectrum->cpu, regSP));
        assert_true(spectrum_run_to(spectrum, after_turn, 1000));
        keys = (uint8_t)(cpu_get(&spectrum->cpu, regAF) >> 8);
        misread += keys != held;
        expect_on_screen(trs80_video);
        longest =
            spectrum->cpu.tstates - before > longest ? spectrum->cpu.tstates - before : longest;
    }
    const double mean =
        (double)(spectrum->cpu.tstates - began) * 1000 / SPECTRUM_HERTZ / (turns + 1);
    print_message("%d turns, mean %.1f ms, longest %.0f ms; stack %ld\n", turns, mean,
                  (double)longest * 1000 / SPECTRUM_HERTZ, spectrum->cpu.deepest_stack);
    assert_true(turns > 200 && mean > TURN_MILLISECONDS - 1 && mean < TURN_MILLISECONDS + 1);
    assert_int_equal(misread, 0);
    assert_true(longest < longest_allowed * SPECTRUM_HERTZ / 1000);
    stick_hold(spectrum, stick, 0);
    spectrum_run(spectrum, 1500);
}

static uint16_t seed_given_to(const char *function)
{
    stick_hold(spectrum, stick, KEY_FIRE);
    run_to(function);
    return cpu_get(&spectrum->cpu, regDE);
}

static Invaders invaders;
static Arcade arcade;

static bool invaders_turn_of(uint8_t keys)
{
    invaders_apply(&invaders, keys);
    invaders_end_if_cleared(&invaders);
    invaders_write_codes(&invaders, trs80_video);
    return invaders.asking == INVADERS_AT_PLAY;
}

static bool arcade_turn_of(uint8_t keys)
{
    const bool goes_on = arcade_turn(&arcade, keys);
    arcade_write_codes(&arcade, trs80_video);
    return goes_on;
}

TEST(one_wave_by_every_joystick_and_then_arcade_by_kempston)
{
    for (Stick which = 0; which < STICKS; which++) {
        start(which);
        assert_true(shows("<  WAVES   >"));
        tap(KEY_RIGHT);
        assert_true(shows("< ONE WAVE >"));
        invaders.options.waves = false;
        invaders_begin(&invaders, seed_given_to("_invaders_begin"));
        play(invaders_turn_of, LONGEST_TURN);
        assert_true(shows("GAME OVER"));
        if (which == KEMPSTON) {
            tap(KEY_RIGHT);
            assert_true(shows("<  ARCADE  >"));
            arcade_begin(&arcade, seed_given_to("_arcade_begin"));
            spectrum->edge_count = 0;
            play(arcade_turn_of, LONGEST_ARCADE_TURN);
            assert_true(shows("BEST 00") && spectrum->edge_count > 100);
        }
        spectrum_close(spectrum);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_wave_by_every_joystick_and_then_arcade_by_kempston),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
