#include "z80/rig/cpu.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { MAX_PATH = 4096, FLOATING_BUS = 0xFF };

static Z80EX_BYTE read_memory(Z80EX_CONTEXT *core, Z80EX_WORD address, int fetch, void *context)
{
    (void)core;
    (void)fetch;
    return ((Cpu *)context)->memory[address];
}

static void watch_stack(Cpu *cpu, long depth)
{
    if (depth > cpu->program->stack_reserve)
        give_up("%s: the stack passed its reserve of %ld bytes, near 0x%04X", cpu->program->name,
                cpu->program->stack_reserve, cpu_get(cpu, regPC));
    if (depth > cpu->deepest_stack)
        cpu->deepest_stack = depth;
}

static void write_memory(Z80EX_CONTEXT *core, Z80EX_WORD address, Z80EX_BYTE value, void *context)
{
    (void)core;
    Cpu *cpu = context;
    if (address < cpu->stack_top && address >= cpu->program->data_end)
        watch_stack(cpu, cpu->stack_top - address);
    if (address >= cpu->rom_end)
        cpu->memory[address] = value;
}

static Z80EX_BYTE read_port(Z80EX_CONTEXT *core, Z80EX_WORD port, void *context)
{
    (void)core;
    Cpu *cpu = context;
    if (!cpu->read_port)
        give_up("%s read port 0x%04X", cpu->program->name, port);
    return cpu->read_port(cpu, port);
}

static void write_port(Z80EX_CONTEXT *core, Z80EX_WORD port, Z80EX_BYTE value, void *context)
{
    (void)core;
    Cpu *cpu = context;
    if (!cpu->write_port)
        give_up("%s wrote to port 0x%04X", cpu->program->name, port);
    cpu->write_port(cpu, port, value);
}

static Z80EX_BYTE read_vector(Z80EX_CONTEXT *core, void *context)
{
    (void)core;
    (void)context;
    return FLOATING_BUS;
}

void cpu_open(Cpu *cpu, const char *program)
{
    char stem[MAX_PATH];
    snprintf(stem, sizeof stem, "%s/%s", Z80_LINKED, program);
    cpu->program = linked_read(stem);
    cpu->core = z80ex_create(read_memory, cpu, write_memory, cpu, read_port, cpu, write_port, cpu,
                             read_vector, cpu);
}

void cpu_close(Cpu *cpu)
{
    z80ex_destroy(cpu->core);
    linked_free(cpu->program);
}

long read_image(const char *name, uint8_t *bytes, long room)
{
    char path[MAX_PATH];
    snprintf(path, sizeof path, "%s%s", name[0] == '/' ? "" : Z80_IMAGES "/", name);
    FILE *file = fopen(path, "rb");
    if (!file)
        give_up("%s: %s", path, strerror(errno));
    size_t length = fread(bytes, 1, (size_t)room, file);
    if (fgetc(file) != EOF)
        give_up("%s is longer than %ld bytes", path, room);
    fclose(file);
    return (long)length;
}

void cpu_step(Cpu *cpu)
{
    uint64_t *spent_here = cpu->tstates_at ? &cpu->tstates_at[cpu_get(cpu, regPC)] : NULL;
    unsigned tstates = 0;
    do
        tstates += (unsigned)z80ex_step(cpu->core);
    while (z80ex_last_op_type(cpu->core) != 0);
    cpu->tstates += tstates;
    if (spent_here)
        *spent_here += tstates;
}

void cpu_return(Cpu *cpu)
{
    uint16_t stack = cpu_get(cpu, regSP);
    cpu_set(cpu, regPC, cpu_word(cpu, stack));
    cpu_set(cpu, regSP, (uint16_t)(stack + 2));
}

uint16_t cpu_get(const Cpu *cpu, Z80_REG_T name)
{
    return z80ex_get_reg(cpu->core, name);
}

void cpu_set(Cpu *cpu, Z80_REG_T name, uint16_t value)
{
    z80ex_set_reg(cpu->core, name, value);
}

uint16_t cpu_word(const Cpu *cpu, uint16_t address)
{
    return (uint16_t)(cpu->memory[address] | cpu->memory[(uint16_t)(address + 1)] << 8);
}

uint16_t cpu_symbol(const Cpu *cpu, const char *name)
{
    return (uint16_t)linked_symbol(cpu->program, name);
}
