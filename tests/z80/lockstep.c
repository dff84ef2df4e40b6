#include "z80/lockstep.h"

#include <string.h>

#include "hosts/headless/headless.h"
#include "machine/spectrum.h"
#include "support/test.h"

// Long enough for the interrupt to see that the last key is up.
enum { RELEASE_MILLISECONDS = 40 };

static const uint64_t longest_reply = 600ULL * SPECTRUM_HERTZ;

static void finish_call(Spectrum *spectrum, uint16_t return_address)
{
    assert_true(spectrum_run_to(spectrum, return_address, 5000));
}

static uint16_t return_address(const Cpu *cpu)
{
    return cpu_word(cpu, cpu_get(cpu, regSP));
}

static void run_to_wait(Lockstep *lockstep)
{
    Cpu *cpu = &lockstep->spectrum->cpu;
    uint16_t wait = cpu_symbol(cpu, "_machine_wait_event");
    uint16_t entropy = cpu_symbol(cpu, "_machine_entropy");
    uint64_t deadline = cpu->tstates + longest_reply;
    for (uint16_t address = cpu_get(cpu, regPC); address != wait; address = cpu_get(cpu, regPC)) {
        if (address < cpu->rom_end) {
            lockstep->left = true;
            return;
        }
        if (cpu->tstates > deadline)
            fail_msg("the Spectrum did not come back after wait %d", lockstep->waits);
        if (address == entropy) {
            finish_call(lockstep->spectrum, return_address(cpu));
            headless.entropy = cpu_get(cpu, regDE);
        } else {
            spectrum_step(lockstep->spectrum);
        }
    }
}

// The native game is at a wait, and so is the Spectrum. Gives both the player's answer, and lets
// the Spectrum run ahead to its next wait.
static void take_turn(void *context)
{
    Lockstep *lockstep = context;
    Spectrum *spectrum = lockstep->spectrum;
    assert_false(lockstep->left);
    uint16_t limit = cpu_get(&spectrum->cpu, regHL), after_wait = return_address(&spectrum->cpu);
    assert_true(spectrum_run_to(spectrum, cpu_symbol(&spectrum->cpu, "_keyboard_next"), 5000));
    lockstep->waits++;
    lockstep->compare(lockstep);

    int answer = lockstep->player();
    if (answer == STOP_PLAYING)
        return;
    if (answer == LET_TIME_RUN_OUT) {
        headless_idle(limit);
    } else {
        headless_send((Event)answer);
        spectrum_run(spectrum, RELEASE_MILLISECONDS);
        spectrum_hold_for(spectrum, (char)answer);
    }
    finish_call(spectrum, after_wait);
    spectrum_hold(spectrum, "");
    run_to_wait(lockstep);
}

// The native game is given whatever event the cursor makes. A choice may make several.
static void steer_turn(void *context)
{
    Lockstep *lockstep = context;
    Spectrum *spectrum = lockstep->spectrum;
    Cpu *cpu = &spectrum->cpu;
    const uint16_t limit = cpu_get(cpu, regHL), after_wait = return_address(cpu);
    const uint16_t marking = cpu_symbol(cpu, "_cursor_mark");
    lockstep->waits++;
    while (cpu_get(cpu, regPC) != after_wait && cpu_get(cpu, regPC) != marking)
        spectrum_step(spectrum);
    lockstep->compare(lockstep);
    if (cpu_get(cpu, regPC) == marking) {
        const ScreenArea goal = lockstep->steerer(spectrum);
        if (goal.width == 0)
            return;
        steer_to(spectrum, lockstep->stick, goal, after_wait);
    }
    if (cpu_get(cpu, regDE) == EVENT_NONE)
        headless_idle(limit);
    else
        headless_send(cpu_get(cpu, regDE));
    run_to_wait(lockstep);
}

void lockstep_compare_under_bar(const Lockstep *lockstep)
{
    const uint8_t *real = lockstep->spectrum->cpu.memory + SPECTRUM_SCREEN;
    uint8_t expected[SPECTRUM_VIDEO_BYTES];
    memcpy(expected, spectrum_video, sizeof expected);
    assert_string_equal(headless_spectrum_row(BAR_ROW), "");
    for (int line = 0; line <= 8; line++) {
        const int at =
            line < 8 ? SPECTRUM_PIXEL(0, 8 * BAR_ROW + line) : SPECTRUM_ATTRIBUTE(BAR_ROW, 0);
        memcpy(expected + at, real + at, SPECTRUM_COLUMNS);
    }
    lockstep_compare(lockstep, SPECTRUM_SCREEN, expected, sizeof expected);
    assert_int_equal(lockstep->spectrum->port & 7, headless.border);
}

void lockstep_begin(Lockstep *lockstep)
{
    headless_reset();
    headless.on_wait = lockstep->steerer ? steer_turn : take_turn;
    headless.context = lockstep;
    run_to_wait(lockstep);
}

void lockstep_end(Lockstep *lockstep)
{
    const Cpu *cpu = &lockstep->spectrum->cpu;
    print_message("%d screens the same; stack %ld of %ld bytes\n", lockstep->waits,
                  cpu->deepest_stack, cpu->program->stack_reserve);
    spectrum_close(lockstep->spectrum);
}

void lockstep_compare(const Lockstep *lockstep, uint16_t address, const uint8_t *native, int length)
{
    const uint8_t *real = lockstep->spectrum->cpu.memory + address;
    for (int i = 0; i < length; i++)
        if (real[i] != native[i])
            fail_msg("at wait %d, screen byte %d is 0x%02X on the Spectrum and 0x%02X natively",
                     lockstep->waits, i, real[i], native[i]);
}
