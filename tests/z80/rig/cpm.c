#include "z80/rig/cpm.h"

#include <stdlib.h>
#include <string.h>

enum { WARM_BOOT = 0x0000, BDOS_CALL = 0x0005, PROGRAM_START = 0x0100, JP_OPCODE = 0xC3 };
enum { DIRECT_CONSOLE = 6, PRINT_STRING = 9, DIRECT_INPUT = 0xFF };
enum { BUFFER = 0x0080, CALL_TSTATES = 300 };

// A program is waiting when it asks for a key this often, doing next to nothing in between.
enum { IDLE_POLLS = 8, IDLE_TSTATES = 1000 };

// What the program may not count on: unset memory, and registers after a BDOS call.
enum { GARBAGE = 0xE5E5 };

Cpm *cpm_load(const char *program, const char *file, uint16_t bdos)
{
    Cpm *cpm = calloc(1, sizeof *cpm);
    if (!cpm)
        give_up("out of memory");
    Cpu *cpu = &cpm->cpu;
    cpu_open(cpu, program);
    memset(cpu->memory, (uint8_t)GARBAGE, sizeof cpu->memory);
    read_image(file, cpu->memory + PROGRAM_START, bdos - PROGRAM_START);
    cpu->memory[BDOS_CALL] = JP_OPCODE;
    cpu->memory[BDOS_CALL + 1] = (uint8_t)bdos;
    cpu->memory[BDOS_CALL + 2] = (uint8_t)(bdos >> 8);

    // The command processor calls the program on a small stack of its own.
    cpu->memory[bdos - 1] = cpu->memory[bdos - 2] = WARM_BOOT;
    cpu_set(cpu, regSP, (uint16_t)(bdos - 2));
    cpu_set(cpu, regPC, PROGRAM_START);
    cpu->stack_top = cpm->bdos = bdos;
    cpm->disk.free_records = CPM_MOST_FILES * CPM_MOST_RECORDS;
    cpu->memory[BUFFER] = 0;
    return cpm;
}

void cpm_set_arguments(Cpm *cpm, const char *arguments)
{
    uint8_t *tail = cpm->cpu.memory + BUFFER;
    for (tail[0] = 0; *arguments; arguments++) {
        if (tail[0] == 0)
            tail[++tail[0]] = ' ';
        tail[++tail[0]] = (uint8_t)*arguments;
    }
}

void cpm_close(Cpm *cpm)
{
    cpu_close(&cpm->cpu);
    free(cpm);
}

static void print(Cpm *cpm, uint8_t character)
{
    if (cpm->output_length + 1 == CPM_MAX_OUTPUT)
        give_up("%s prints without end", cpm->cpu.program->name);
    cpm->output[cpm->output_length++] = (char)character;
    cpm->idle_polls = 0;
    if (cpm->cpu.tstates < cpm->line_is_free)
        cpm->cpu.tstates = cpm->line_is_free;
    cpm->line_is_free = cpm->cpu.tstates + cpm->byte_tstates;
}

static uint8_t read_key(Cpm *cpm)
{
    bool idle = !*cpm->keys && cpm->cpu.tstates - cpm->last_poll < IDLE_TSTATES;
    cpm->idle_polls = idle ? cpm->idle_polls + 1 : 0;
    cpm->last_poll = cpm->cpu.tstates;
    return *cpm->keys ? (uint8_t)*cpm->keys++ : 0;
}

static void serve_bdos(Cpm *cpm)
{
    Cpu *cpu = &cpm->cpu;
    uint8_t function = (uint8_t)cpu_get(cpu, regBC);
    int result = 0;
    cpu->tstates += CALL_TSTATES;
    uint16_t argument = cpu_get(cpu, regDE);
    if (function == DIRECT_CONSOLE && (uint8_t)argument == DIRECT_INPUT)
        result = read_key(cpm);
    else if (function == DIRECT_CONSOLE)
        print(cpm, (uint8_t)argument);
    else if (function == PRINT_STRING)
        while (cpu->memory[argument] != '$')
            print(cpm, cpu->memory[argument++]);
    else
        result = cpm_disk_serve(&cpm->disk, function, cpu->memory + argument, cpu->memory + BUFFER);
    if (result < 0)
        give_up("%s called BDOS function %d", cpu->program->name, function);

    static const Z80_REG_T spoilt[] = {regBC, regDE, regIX, regIY};
    for (size_t i = 0; i < sizeof spoilt / sizeof *spoilt; i++)
        cpu_set(cpu, spoilt[i], GARBAGE);
    cpu_set(cpu, regAF, (uint16_t)(result << 8));
    cpu_set(cpu, regHL, (uint16_t)result);
    cpu_return(cpu);
}

CpmState cpm_run(Cpm *cpm, const char *keys, uint64_t tstates)
{
    Cpu *cpu = &cpm->cpu;
    cpm->keys = keys;
    cpm->idle_polls = 0;
    for (uint64_t end = cpu->tstates + tstates; cpu->tstates < end;) {
        uint16_t address = cpu_get(cpu, regPC);
        if (address == WARM_BOOT)
            return CPM_LEFT;
        if (address == cpm->watched)
            cpm->watched_return = cpu_word(cpu, cpu_get(cpu, regSP));
        if (address == cpm->watched_return)
            cpm->watched_result = cpu_get(cpu, regDE);
        if (address == cpm->bdos)
            serve_bdos(cpm);
        else
            cpu_step(cpu);
        if (cpm->stop && cpu_get(cpu, regPC) == cpm->stop)
            return CPM_STOPPED;
        if (!cpm->stop && cpm->idle_polls == IDLE_POLLS)
            return CPM_WAITING;
    }
    return CPM_RUNNING;
}
