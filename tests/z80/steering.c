#include "z80/steering.h"

#include <string.h>

#include "hosts/headless/spectrum_reader.h"
#include "hosts/z80/system.h"
#include "machine/spectrum.h"
#include "support/test.h"

enum { STROKE_MILLISECONDS = 100, MOST_PUSHES = 24 };

const char *bar_of(const Spectrum *spectrum)
{
    static char bar[SPECTRUM_COLUMNS + 1];
    uint8_t video[SPECTRUM_VIDEO_BYTES];
    memcpy(video, spectrum->cpu.memory + SPECTRUM_SCREEN, sizeof video);
    for (uint8_t column = 0; column < SPECTRUM_COLUMNS; column++) {
        if (spectrum_read_letter(video, BAR_ROW, column) == '#') // under the cursor
            for (int line = 0; line < 8; line++)
                video[SPECTRUM_CELL(BAR_ROW, column) + line * SPECTRUM_LINE_STEP] ^= 0xFF;
        bar[column] = spectrum_read_letter(video, BAR_ROW, column);
    }
    for (int end = SPECTRUM_COLUMNS; end > 0 && bar[end - 1] == ' '; end--)
        bar[end - 1] = '\0';
    return bar;
}

ScreenArea in_bar(const Spectrum *spectrum, const char *words)
{
    const char *bar = bar_of(spectrum);
    assert_contains(bar, words);
    return (ScreenArea){(uint8_t)(strstr(bar, words) - bar), BAR_ROW, (uint8_t)strlen(words), 1};
}

void stick_hold(Spectrum *spectrum, Stick stick, int key)
{
    static const char *const digits[STICKS] = {[CURSOR_KEYS] = "5876\r",
                                               [SINCLAIR_1] = "67980",
                                               [SINCLAIR_2] = "12435",
                                               [CURSOR_STICK] = "58760"};
    char keys[3] = "";
    if (stick == KEMPSTON)
        spectrum->kempston = key ? (uint8_t) "\x02\x01\x08\x04\x10"[key - KEY_LEFT] : 0;
    else if (key)
        keys[0] = digits[stick][key - KEY_LEFT];
    if (stick == CURSOR_KEYS && key && key != KEY_FIRE)
        keys[1] = *CAPS;
    spectrum_hold(spectrum, keys);
}

// Notes where the cursor is put. False once the wait has returned.
static bool watch(Spectrum *spectrum, uint16_t after_wait, ScreenArea *cursor)
{
    Cpu *cpu = &spectrum->cpu;
    const uint16_t mark = cpu_symbol(cpu, "_system_mark");
    const uint64_t end = cpu->tstates + (uint64_t)STROKE_MILLISECONDS * (SPECTRUM_HERTZ / 1000);
    while (cpu->tstates < end && cpu_get(cpu, regPC) != after_wait) {
        if (cpu_get(cpu, regPC) == mark)
            memcpy(cursor, cpu->memory + cpu_get(cpu, regHL), sizeof *cursor);
        spectrum_step(spectrum);
    }
    return cpu_get(cpu, regPC) != after_wait;
}

static int key_toward(ScreenArea from, ScreenArea to)
{
    return from.width == 0 || from.row > to.row ? KEY_UP
           : from.row < to.row                  ? KEY_DOWN
           : from.column > to.column            ? KEY_LEFT
           : from.column < to.column            ? KEY_RIGHT
                                                : KEY_FIRE;
}

void steer_to(Spectrum *spectrum, Stick stick, ScreenArea goal, uint16_t after_wait)
{
    ScreenArea cursor = {0};
    stick_hold(spectrum, stick, 0);
    for (int pushes = 0; watch(spectrum, after_wait, &cursor); pushes++) {
        if (pushes == MOST_PUSHES)
            fail_msg("the cursor stays at row %d, column %d, on its way to %d, %d", cursor.row,
                     cursor.column, goal.row, goal.column);
        if (pushes == 0 && !watch(spectrum, after_wait, &cursor))
            break;
        stick_hold(spectrum, stick, key_toward(cursor, goal));
        watch(spectrum, after_wait, &cursor);
        stick_hold(spectrum, stick, 0);
    }
}
