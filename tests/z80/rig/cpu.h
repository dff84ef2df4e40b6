// A Z80 with 64K of memory, on libz80ex, that runs one of our programs. It holds the program to the
// stack reserve that the build counted on: a write below the reserve ends the run with a message.
#ifndef Z80_RIG_CPU_H
#define Z80_RIG_CPU_H

#include <stdbool.h>
#include <stdint.h>

#include <z80ex/z80ex.h>

#include "z80/linked.h"

typedef struct Cpu Cpu;

struct Cpu {
    Z80EX_CONTEXT *core;
    Linked *program;
    uint8_t memory[ADDRESS_SPACE];
    long rom_end;   // writes below it are lost
    long stack_top; // 0 while the stack is not the program's
    long deepest_stack;
    uint64_t tstates;
    uint64_t *tstates_at; // if set, adds up the T-states spent at each address
    uint8_t (*read_port)(Cpu *cpu, uint16_t port);
    void (*write_port)(Cpu *cpu, uint16_t port, uint8_t value);
};

// Takes the symbols of the program of that name in the build folder, and leaves memory as it is.
void cpu_open(Cpu *cpu, const char *program);
void cpu_close(Cpu *cpu);

// Reads a file that the target `z80` wrote. It must fit the room given.
long read_image(const char *name, uint8_t *bytes, long room);

void cpu_step(Cpu *cpu); // a whole instruction
void cpu_return(Cpu *cpu);

uint16_t cpu_get(const Cpu *cpu, Z80_REG_T name);
void cpu_set(Cpu *cpu, Z80_REG_T name, uint16_t value);
uint16_t cpu_word(const Cpu *cpu, uint16_t address);
uint16_t cpu_symbol(const Cpu *cpu, const char *name);

#endif
