// spectrum_screens PROGRAM KEYS: loads a tape on the rig, and writes the screen's pixels, line
// after line, at its first wait and at the wait after each key.
#include <stdio.h>
#include <stdlib.h>

#include "machine/spectrum.h"
#include "z80/rig/spectrum.h"

enum { LONGEST_REPLY = 600000, STROKE = 60 };

static void run_to(Spectrum *spectrum, const char *function)
{
    if (!spectrum_run_to(spectrum, cpu_symbol(&spectrum->cpu, function), LONGEST_REPLY))
        give_up("%s never reached %s", spectrum->cpu.program->name, function);
}

static void write_next_wait(Spectrum *spectrum)
{
    run_to(spectrum, "_machine_wait_event");
    run_to(spectrum, "_keyboard_next");
    const uint8_t *screen = spectrum->cpu.memory + SPECTRUM_SCREEN;
    for (int y = 0; y < SPECTRUM_HEIGHT; y++)
        fwrite(screen + SPECTRUM_PIXEL(0, y), 1, SPECTRUM_COLUMNS, stdout);
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: spectrum_screens PROGRAM KEYS\n", stderr);
        return 2;
    }
    Spectrum *spectrum = spectrum_load_tape(argv[1]);
    write_next_wait(spectrum);
    for (const char *key = argv[2]; *key; key++) {
        spectrum_hold(spectrum, "");
        spectrum_run(spectrum, STROKE);
        spectrum_hold_for(spectrum, *key);
        write_next_wait(spectrum);
    }
    spectrum_close(spectrum);
    return EXIT_SUCCESS;
}
