// The Spectrum host by itself: tapes, snapshots, keys, clock and beeper. It calls the machine's
// functions inside a loaded image, in place of the game.
#include <math.h>
#include <string.h>

#include "hosts/z80/system.h"
#include "machine/spectrum.h"
#include "support/chance.h"
#include "support/test.h"
#include "z80/rig/spectrum.h"

// An endless loop in spare memory, for calls to return to.
enum { PARKED = 0x5FFE, JR_OPCODE = 0x18, TO_ITSELF = 0xFE };

enum { IS_FIRST = 10 }; // where SDCC puts it in a Question

static Spectrum *started(const char *program)
{
    Spectrum *spectrum = spectrum_load_snapshot(program);
    Cpu *cpu = &spectrum->cpu;
    assert_true(spectrum_run_to(spectrum, cpu_symbol(cpu, "_system_wait_key"), 5000));
    cpu->memory[cpu_symbol(cpu, "_question") + IS_FIRST] = false; // or a digit may name a joystick
    cpu->memory[PARKED] = JR_OPCODE;
    cpu->memory[PARKED + 1] = TO_ITSELF;
    cpu_set(cpu, regPC, PARKED);
    return spectrum;
}

// SDCC passes a first argument in A or HL, by its size, and a second in DE.
static void begin_call(Spectrum *spectrum, const char *function, uint16_t first, uint16_t second)
{
    Cpu *cpu = &spectrum->cpu;
    assert_true(spectrum_run_to(spectrum, PARKED, 100));
    uint16_t stack = (uint16_t)(cpu_get(cpu, regSP) - 2);
    cpu->memory[stack] = PARKED & 0xFF;
    cpu->memory[stack + 1] = PARKED >> 8;
    cpu_set(cpu, regSP, stack);
    cpu_set(cpu, regAF, (uint16_t)(first << 8));
    cpu_set(cpu, regHL, first);
    cpu_set(cpu, regDE, second);
    cpu_set(cpu, regPC, cpu_symbol(cpu, function));
}

static uint16_t call(Spectrum *spectrum, const char *function, uint16_t first, uint16_t second)
{
    begin_call(spectrum, function, first, second);
    assert_true(spectrum_run_to(spectrum, PARKED, 10000));
    return cpu_get(&spectrum->cpu, regDE);
}

static double milliseconds_of_call(Spectrum *spectrum, const char *function, uint16_t argument)
{
    uint64_t start = spectrum->cpu.tstates;
    call(spectrum, function, argument, 0);
    return (double)(spectrum->cpu.tstates - start) * 1000 / SPECTRUM_HERTZ;
}

static uint8_t next_key(Spectrum *spectrum)
{
    call(spectrum, "_system_wait_key", 0, 0);
    return (uint8_t)(cpu_get(&spectrum->cpu, regAF) >> 8);
}

static void expect_queued(Spectrum *spectrum, const char *keys)
{
    for (; *keys; keys++)
        assert_int_equal(next_key(spectrum), (uint8_t)*keys);
    assert_int_equal(next_key(spectrum), EVENT_NONE);
}

static void hold(Spectrum *spectrum, const char *keys, int milliseconds)
{
    spectrum_hold(spectrum, keys);
    spectrum_run(spectrum, milliseconds);
}

TEST(every_character_can_be_typed)
{
    static const char *const lines[] = {
        "the quick brown fox jumps over", "a lazy dog 0123456789\r\b\x1B",
        "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "!\"#$%&'()*+,-./:;<=>?@[\\]^_{|}"};
    Spectrum *spectrum = started("cube");
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        spectrum_type(spectrum, lines[i]);
        expect_queued(spectrum, lines[i]);
    }
    hold(spectrum, CAPS "1", 60);
    expect_queued(spectrum, "\x1B");
    spectrum_close(spectrum);
}

TEST(symbol_shift_and_r_is_control_r_in_sargon)
{
    Spectrum *spectrum = started("sargon");
    hold(spectrum, SYMBOL "R", 60);
    expect_queued(spectrum, "\x12");
    spectrum_close(spectrum);
}

TEST(no_key_is_lost_or_doubled)
{
    Spectrum *spectrum = started("cube");
    hold(spectrum, "A", 3000);
    hold(spectrum, "", 40);
    expect_queued(spectrum, "a");

    // Each goes down before the last is up, the first three in one column of the matrix.
    static const char *const rolled[] = {"Q", "QA", "A", "A1", "1", "12", "2", ""};
    for (size_t i = 0; i < sizeof rolled / sizeof *rolled; i++)
        hold(spectrum, rolled[i], 25);
    expect_queued(spectrum, "qa12");

    // Twelve strokes a second on one key.
    for (int i = 0; i < 5; i++) {
        hold(spectrum, "L", 40);
        hold(spectrum, "", 42);
    }
    expect_queued(spectrum, "lllll");

    // A contact that opens for a moment, wherever in the frame that falls.
    for (int i = 0; i < 20; i++) {
        hold(spectrum, "E", 50);
        hold(spectrum, "", 15);
        hold(spectrum, "E", 50);
        hold(spectrum, "", 66);
        expect_queued(spectrum, "e");
    }

    // Shift let go first, or alone.
    hold(spectrum, CAPS "0", 60);
    hold(spectrum, "0", 60);
    hold(spectrum, SYMBOL, 60);
    expect_queued(spectrum, "\b");
    spectrum_close(spectrum);
}

static void push(Spectrum *spectrum, uint8_t reading, int milliseconds)
{
    spectrum->kempston = reading;
    spectrum_run(spectrum, milliseconds);
}

TEST(a_kempston_port_is_heard_only_if_a_joystick_is_on_it)
{
    Spectrum *spectrum = started("sargon");
    uint64_t chance = 1;
    for (int frame = 0; frame < 3000; frame++) // as a floating bus shows the screen's bytes
        push(spectrum, (uint8_t)draw_below(&chance, frame < 1500 ? 256 : 32), 20);
    expect_queued(spectrum, "");

    push(spectrum, 0, 200);
    for (uint8_t bit = 1; bit <= 0x10; bit *= 2) {
        push(spectrum, bit, 60);
        push(spectrum, 0, 60);
    }
    expect_queued(spectrum, (char[]){(char)KEY_RIGHT, (char)KEY_LEFT, (char)KEY_DOWN, (char)KEY_UP,
                                     (char)KEY_FIRE, '\0'});
    spectrum_close(spectrum);
}

TEST(a_direction_that_is_held_repeats)
{
    Spectrum *spectrum = started("sargon");
    hold(spectrum, CAPS "8", 60);
    expect_queued(spectrum, (char[]){(char)KEY_RIGHT, '\0'});
    assert_in_range(milliseconds_of_call(spectrum, "_system_wait_key", 1000), 360, 420);
    assert_in_range(milliseconds_of_call(spectrum, "_system_wait_key", 1000), 100, 140);
    hold(spectrum, "", 500);
    expect_queued(spectrum, "");
    spectrum_close(spectrum);
}

TEST(of_digits_pressed_together_the_lowest_comes_first)
{
    Spectrum *spectrum = started("tictactoe");
    hold(spectrum, "9742", 60);
    expect_queued(spectrum, "2479");
    spectrum_close(spectrum);
}

TEST(a_forgotten_key_counts_only_when_pressed_anew)
{
    Spectrum *spectrum = started("tictactoe");
    hold(spectrum, "5", 60);
    call(spectrum, "_machine_forget_keys", 0, 0);
    hold(spectrum, "5", 500);
    expect_queued(spectrum, "");
    hold(spectrum, "", 60);
    hold(spectrum, "5", 60);
    expect_queued(spectrum, "5");
    spectrum_close(spectrum);
}

TEST(keys_and_time_go_on_while_the_beeper_tones)
{
    Spectrum *spectrum = started("cube");
    uint16_t before = call(spectrum, "_machine_milliseconds", 0, 0);
    begin_call(spectrum, "_machine_tone", 60, 1000);
    spectrum_type(spectrum, "b5c9");
    assert_true(spectrum_run_to(spectrum, PARKED, 1000));
    assert_in_range(call(spectrum, "_machine_milliseconds", 0, 0) - before, 1000, 1040);
    expect_queued(spectrum, "b5c9");
    spectrum_close(spectrum);
}

TEST(notes_are_true_to_two_cents)
{
    Spectrum *spectrum = started("tictactoe");
    for (uint16_t note = 36; note <= 84; note++) {
        spectrum->edge_count = 0;
        call(spectrum, "_machine_tone", note, 250);
        int halves = spectrum->edge_count - 1;
        double seconds = (double)(spectrum->edges[halves] - spectrum->edges[0]) / SPECTRUM_HERTZ;
        double cents = 1200 * log2(halves / 2.0 / seconds / 440) - 100 * (note - 69);
        if (fabs(cents) > 2)
            fail_msg("note %d is %.1f cents out", note, cents);
        assert_in_range(seconds * 1000, 230, 250);
    }
    spectrum_close(spectrum);
}

TEST(waits_take_their_time)
{
    Spectrum *spectrum = started("tictactoe");
    assert_in_range(milliseconds_of_call(spectrum, "_machine_pause", 50), 49, 50);
    assert_in_range(milliseconds_of_call(spectrum, "_machine_pause", 3000), 2998, 3002);
    assert_in_range(milliseconds_of_call(spectrum, "_system_wait_key", 1000), 978, 1000);
    spectrum_close(spectrum);
}

TEST(the_seed_comes_from_the_timing_of_keys)
{
    enum { TRIALS = 8 };
    uint16_t seeds[TRIALS];
    for (int trial = 0; trial < TRIALS; trial++) {
        Spectrum *spectrum = started("cube");
        spectrum_run(spectrum, 20 * trial);
        spectrum_type(spectrum, " 3y");
        seeds[trial] = call(spectrum, "_machine_entropy", 0, 0);
        for (int other = 0; other < trial; other++)
            assert_int_not_equal(seeds[trial], seeds[other]);
        spectrum_close(spectrum);
    }
}

TEST(the_loading_picture_appears_at_once_and_stays_clean)
{
    uint8_t picture[SPECTRUM_VIDEO_BYTES], before[SPECTRUM_VIDEO_BYTES];
    read_image(LOADING_SCREEN, picture, sizeof picture);
    Spectrum *spectrum = spectrum_insert_tape("tictactoe");
    const uint8_t *screen = spectrum->cpu.memory + SPECTRUM_SCREEN;
    assert_true(spectrum_load_block(spectrum) && spectrum_load_block(spectrum)); // the loader

    // Neither the picture's header nor its bytes touch the screen until its routine runs.
    memcpy(before, screen, sizeof before);
    assert_true(spectrum_load_block(spectrum));
    assert_memory_equal(screen, before, sizeof before);
    assert_true(cpu_get(&spectrum->cpu, regIX) >= SPECTRUM_SCREEN + SPECTRUM_VIDEO_BYTES);

    while (spectrum_load_block(spectrum))
        assert_memory_equal(screen, picture, sizeof picture);
    assert_memory_equal(screen, picture, sizeof picture);
    spectrum_close(spectrum);
}

TEST(snapshots_show_what_tapes_show)
{
    static const char *const games[] = {"tictactoe", "cube", "sargon", "sargon1978", "invaders"};
    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        Spectrum *tape = spectrum_load_tape(games[i]), *snapshot = spectrum_load_snapshot(games[i]);
        for (int look = 0; look < 2; look++) {
            spectrum_run(tape, 1800);
            spectrum_run(snapshot, 1800);
            assert_memory_equal(tape->cpu.memory + SPECTRUM_SCREEN,
                                snapshot->cpu.memory + SPECTRUM_SCREEN, SPECTRUM_VIDEO_BYTES);
            assert_int_equal(tape->port & 7, snapshot->port & 7);
        }
        spectrum_close(tape);
        spectrum_close(snapshot);
    }
}

TEST(leaving_returns_to_basic_which_can_start_it_again)
{
    Spectrum *spectrum = spectrum_load_tape("sargon");
    spectrum_run(spectrum, 2000);
    spectrum_type(spectrum, "nn");
    spectrum_run(spectrum, 2000);
    assert_int_equal(cpu_get(&spectrum->cpu, regIM), 1);
    spectrum_type(spectrum, "run");
    spectrum_hold(spectrum, "\r");
    assert_true(spectrum_run_to(spectrum, cpu_symbol(&spectrum->cpu, "_main"), 2000));
    spectrum_close(spectrum);
}

TEST(leaving_a_snapshot_resets_the_machine)
{
    Spectrum *spectrum = spectrum_load_snapshot("sargon");
    spectrum_run(spectrum, 2000);
    spectrum_type(spectrum, "n");
    spectrum_hold(spectrum, "N");
    assert_true(spectrum_run_to(spectrum, 0x0000, 2000));
    spectrum_close(spectrum);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_character_can_be_typed),
        cmocka_unit_test(symbol_shift_and_r_is_control_r_in_sargon),
        cmocka_unit_test(no_key_is_lost_or_doubled),
        cmocka_unit_test(a_kempston_port_is_heard_only_if_a_joystick_is_on_it),
        cmocka_unit_test(a_direction_that_is_held_repeats),
        cmocka_unit_test(of_digits_pressed_together_the_lowest_comes_first),
        cmocka_unit_test(a_forgotten_key_counts_only_when_pressed_anew),
        cmocka_unit_test(keys_and_time_go_on_while_the_beeper_tones),
        cmocka_unit_test(notes_are_true_to_two_cents),
        cmocka_unit_test(waits_take_their_time),
        cmocka_unit_test(the_seed_comes_from_the_timing_of_keys),
        cmocka_unit_test(the_loading_picture_appears_at_once_and_stays_clean),
        cmocka_unit_test(snapshots_show_what_tapes_show),
        cmocka_unit_test(leaving_returns_to_basic_which_can_start_it_again),
        cmocka_unit_test(leaving_a_snapshot_resets_the_machine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
