#include "z80/rig/spectrum.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "machine/machine.h"

enum { ROM_BYTES = 0x4000, ROM_LOAD_DONE = 0x053F };
enum { INTERRUPT_TSTATES = 32, SPEAKER = 0x10, CARRY = 0x01, ROW_KEYS = 5, MAX_NAME = 256 };
enum { KEMPSTON_PORT = 0x1F, PAGING_PORT = 0x7FFD, TOP_BANK = 0xC000 };
enum { BOOT_MILLISECONDS = 3000, STROKE_MILLISECONDS = 60 };

// Row by row, from bit 0.
static const char matrix[] = CAPS "ZXCVASDFGQWERT1234509876POIUY\rLKJH " SYMBOL "MNB";

// Each symbol, then the key that it is printed on.
static const char symbols[] = "!1@2#3$4%5&6'7(8)9_0<R>T;O\"P^H-J+K=L:Z?C/V*B,N.M[Y]U|S\\D{F}G";

static uint8_t read_port(Cpu *cpu, uint16_t port)
{
    const Spectrum *spectrum = (Spectrum *)cpu;
    uint8_t value = (uint8_t)port == KEMPSTON_PORT ? spectrum->kempston : 0xFF;
    for (int row = 0; row < 8 && !(port & 1); row++)
        if (!(port >> 8 >> row & 1))
            value &= (uint8_t)~spectrum->keys_down[row];
    return value;
}

static void page_in(Spectrum *spectrum, uint8_t bank)
{
    if (bank == 2 || bank == 5)
        give_up("%s pages in a bank that is also lower in memory", spectrum->cpu.program->name);
    memcpy(spectrum->banks[spectrum->bank], spectrum->cpu.memory + TOP_BANK, BANK_BYTES);
    memcpy(spectrum->cpu.memory + TOP_BANK, spectrum->banks[bank], BANK_BYTES);
    spectrum->bank = bank;
}

static void write_port(Cpu *cpu, uint16_t port, uint8_t value)
{
    Spectrum *spectrum = (Spectrum *)cpu;
    if (port == PAGING_PORT && spectrum->has_banks)
        page_in(spectrum, value % BANKS);
    if (port & 1)
        return;
    if ((value ^ spectrum->port) & SPEAKER && spectrum->edge_count < MAX_EDGES)
        spectrum->edges[spectrum->edge_count++] = cpu->tstates;
    spectrum->port = value;
}

static Spectrum *switch_on(const char *program)
{
    Spectrum *spectrum = calloc(1, sizeof *spectrum);
    if (!spectrum)
        give_up("out of memory");
    Cpu *cpu = &spectrum->cpu;
    cpu_open(cpu, program);
    cpu->rom_end = read_image(OPENSE_ROM, cpu->memory, ROM_BYTES);
    spectrum->kempston = NO_KEMPSTON;
    cpu->read_port = read_port;
    cpu->write_port = write_port;
    return spectrum;
}

void spectrum_close(Spectrum *spectrum)
{
    cpu_close(&spectrum->cpu);
    free(spectrum);
}

void spectrum_step(Spectrum *spectrum)
{
    Cpu *cpu = &spectrum->cpu;
    if (cpu->tstates >= spectrum->next_interrupt) {
        bool missed = cpu->tstates >= spectrum->next_interrupt + INTERRUPT_TSTATES;
        int taken = missed ? 0 : z80ex_int(cpu->core);
        cpu->tstates += (unsigned)taken;
        if (missed || taken)
            spectrum->next_interrupt += FRAME_TSTATES;
    }
    cpu_step(cpu);
}

static uint64_t time_after(const Spectrum *spectrum, int milliseconds)
{
    return spectrum->cpu.tstates + (uint64_t)milliseconds * (SPECTRUM_HERTZ / 1000);
}

void spectrum_run(Spectrum *spectrum, int milliseconds)
{
    for (uint64_t end = time_after(spectrum, milliseconds); spectrum->cpu.tstates < end;)
        spectrum_step(spectrum);
}

bool spectrum_run_to(Spectrum *spectrum, uint16_t address, int milliseconds)
{
    for (uint64_t end = time_after(spectrum, milliseconds); spectrum->cpu.tstates < end;) {
        spectrum_step(spectrum);
        if (cpu_get(&spectrum->cpu, regPC) == address)
            return true;
    }
    return false;
}

// ---- Keys ----

void spectrum_hold(Spectrum *spectrum, const char *keys)
{
    memset(spectrum->keys_down, 0, sizeof spectrum->keys_down);
    for (; *keys; keys++) {
        const char *key = strchr(matrix, *keys);
        if (!key)
            give_up("a Spectrum has no key %d", *keys);
        long place = key - matrix;
        spectrum->keys_down[place / ROW_KEYS] |= (uint8_t)(1 << place % ROW_KEYS);
    }
}

void spectrum_hold_for(Spectrum *spectrum, char character)
{
    char keys[3] = {(char)toupper(character)};
    if (isupper(character))
        keys[1] = *CAPS;
    for (const char *symbol = symbols; *symbol; symbol += 2)
        if (*symbol == character)
            snprintf(keys, sizeof keys, SYMBOL "%c", symbol[1]);
    spectrum_hold(spectrum, character == KEY_BACKSPACE   ? CAPS "0"
                            : character == KEY_ESCAPE    ? CAPS " "
                            : character == KEY_CONTROL_R ? SYMBOL "R"
                                                         : keys);
}

void spectrum_type(Spectrum *spectrum, const char *characters)
{
    for (; *characters; characters++) {
        spectrum_hold_for(spectrum, *characters);
        spectrum_run(spectrum, STROKE_MILLISECONDS);
        spectrum_hold(spectrum, "");
        spectrum_run(spectrum, STROKE_MILLISECONDS);
    }
}

// ---- Loading ----

Spectrum *spectrum_insert_tape(const char *program)
{
    Spectrum *spectrum = switch_on(program);
    char file[MAX_NAME];
    snprintf(file, sizeof file, "%s.tap", program);
    spectrum->tape_length = read_image(file, spectrum->tape, sizeof spectrum->tape);

    spectrum_run(spectrum, BOOT_MILLISECONDS);
    spectrum_type(spectrum, "load\"");
    spectrum_run(spectrum, 200); // the ROM takes a key again only after a tenth of a second
    spectrum_type(spectrum, "\"");
    spectrum_hold(spectrum, "\r");
    if (!spectrum_run_to(spectrum, ROM_LOAD_BLOCK, 1000))
        give_up("%s: the ROM did not start to load", file);
    spectrum_hold(spectrum, "");
    return spectrum;
}

// Does the work of the ROM's routine: A is the flag expected, IX the address and DE the length.
void spectrum_give_block(Spectrum *spectrum)
{
    Cpu *cpu = &spectrum->cpu;
    const uint8_t *block = spectrum->tape + spectrum->tape_position + 2;
    uint16_t address = cpu_get(cpu, regIX), length = cpu_get(cpu, regDE);
    spectrum->tape_position += length + 4;
    if (spectrum->tape_position > spectrum->tape_length ||
        (block[-2] | block[-1] << 8) != length + 2 || block[0] != cpu_get(cpu, regAF) >> 8)
        give_up("%s.tap: not the block that the ROM asks for", cpu->program->name);
    uint8_t parity = 0;
    for (int i = 0; i < length + 2; i++)
        parity ^= block[i];
    if (parity != 0 || address + length > ADDRESS_SPACE)
        give_up("%s.tap: tape loading error", cpu->program->name);

    memcpy(cpu->memory + address, block + 1, length);
    cpu_set(cpu, regAF, cpu_get(cpu, regAF) | CARRY);
    cpu_set(cpu, regPC, ROM_LOAD_DONE);
}

bool spectrum_load_block(Spectrum *spectrum)
{
    Cpu *cpu = &spectrum->cpu;
    spectrum_give_block(spectrum);
    bool more = spectrum->tape_position < spectrum->tape_length;
    if (!spectrum_run_to(spectrum, more ? ROM_LOAD_BLOCK : (uint16_t)cpu->program->origin, 5000))
        give_up("%s.tap: the loader stopped", cpu->program->name);
    if (!more)
        cpu->stack_top = cpu->program->stack_top;
    return more;
}

Spectrum *spectrum_load_tape(const char *program)
{
    Spectrum *spectrum = spectrum_insert_tape(program);
    while (spectrum_load_block(spectrum))
        continue;
    return spectrum;
}

Spectrum *spectrum_load_snapshot(const char *program)
{
    enum { HEADER = 27, SP = 23, RAM_BYTES = ADDRESS_SPACE - ROM_BYTES };
    Spectrum *spectrum = switch_on(program);
    Cpu *cpu = &spectrum->cpu;
    char file[MAX_NAME];
    snprintf(file, sizeof file, "%s.sna", program);
    uint8_t bytes[HEADER + RAM_BYTES];
    if (read_image(file, bytes, sizeof bytes) != sizeof bytes)
        give_up("%s is too short", file);
    memcpy(cpu->memory + ROM_BYTES, bytes + HEADER, RAM_BYTES);
    cpu_set(cpu, regSP, (uint16_t)(bytes[SP] | bytes[SP + 1] << 8));
    cpu_return(cpu);
    cpu->stack_top = cpu->program->stack_top;
    return spectrum;
}
