#include "z80/rig/probe.h"

#include <stdio.h>
#include <string.h>

enum { BDOS = 0xFC06, WARM_BOOT = 0, MAX_PATH = 4096 };

// Ten hours of a Spectrum's time.
static const uint64_t most_tstates = 126000000000;

static void run_to(Cpu *cpu, uint16_t address)
{
    while (cpu_get(cpu, regPC) != address) {
        if (cpu->tstates > most_tstates)
            give_up("%s does not end", cpu->program->name);
        cpu_step(cpu);
    }
}

Cpm *probe_open(const char *program)
{
    char file[MAX_PATH];
    snprintf(file, sizeof file, "%s/%s.com", Z80_LINKED, program);
    Cpm *probe = cpm_load(program, file, BDOS);
    run_to(&probe->cpu, cpu_symbol(&probe->cpu, "_main"));
    return probe;
}

void probe_set(Cpm *probe, const char *variable, const void *bytes, size_t length)
{
    memcpy(probe->cpu.memory + cpu_symbol(&probe->cpu, variable), bytes, length);
}

uint64_t probe_run(Cpm *probe, const char *function, uint64_t *tstates_at)
{
    Cpu *cpu = &probe->cpu;
    run_to(cpu, cpu_symbol(cpu, function));
    uint64_t start = cpu->tstates;
    cpu->tstates_at = tstates_at;
    run_to(cpu, cpu_word(cpu, cpu_get(cpu, regSP)));
    cpu->tstates_at = NULL;
    uint64_t taken = cpu->tstates - start;
    run_to(cpu, WARM_BOOT);
    return taken;
}

uint8_t probe_byte(const Cpm *probe, const char *variable)
{
    return probe->cpu.memory[cpu_symbol(&probe->cpu, variable)];
}

uint16_t probe_word(const Cpm *probe, const char *variable)
{
    return cpu_word(&probe->cpu, cpu_symbol(&probe->cpu, variable));
}
