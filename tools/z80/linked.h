// A program as SDCC's linker leaves it: bytes in NAME.ihx and symbols in NAME.noi. Execution starts
// at the first byte. The build adds the symbols `stack_top` and `stack_reserve` to each program.
#ifndef TOOLS_Z80_LINKED_H
#define TOOLS_Z80_LINKED_H

#include <stdint.h>
#include <stdio.h>

enum { ADDRESS_SPACE = 0x10000, MAX_SYMBOL_NAME = 128 };

typedef struct {
    char name[MAX_SYMBOL_NAME];
    long value;
} Symbol;

typedef struct {
    char name[MAX_SYMBOL_NAME]; // without folder or extension
    uint8_t memory[ADDRESS_SPACE];
    long origin;
    long code_end; // of what a file must hold
    long data_end; // past ADDRESS_SPACE if the program is that large
    long stack_top;
    long stack_reserve;
    Symbol *symbols;
    int symbol_count;
} Linked;

// Prints the message and ends the program with status 1, as everything here does on a fault.
_Noreturn void give_up(const char *format, ...) __attribute__((format(printf, 1, 2)));
FILE *open_or_give_up(const char *path, const char *mode);
void close_or_give_up(FILE *file, const char *path);

// `stem` is the path of the two files without their extensions.
Linked *linked_read(const char *stem);
void linked_free(Linked *program);

// A C name has an underscore in front.
long linked_symbol(const Linked *program, const char *name);

// The bytes between the last variable and the stack's reserve. Negative if they collide.
long linked_spare(const Linked *program);
void linked_check_fit(const Linked *program);

#endif
