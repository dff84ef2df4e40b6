// The files from which the 8-bit machines and their emulators load a program. The program must fit
// its machine. `title` is the name that the machine shows or asks for, cut to the format's length.
#ifndef TOOLS_Z80_FORMATS_H
#define TOOLS_Z80_FORMATS_H

#include <stdio.h>

#include "z80/linked.h"

typedef void FormatWriter(FILE *out, const Linked *program, const char *title);

FormatWriter write_tap; // Spectrum tape: a header and a CODE block. Tapes join end to end
FormatWriter write_sna; // Spectrum 48K snapshot
FormatWriter write_cmd; // TRS-80 disk program
FormatWriter write_cas; // TRS-80 SYSTEM tape, 500 baud
FormatWriter write_com; // CP/M

// Returns the place after it.
uint8_t *store_word(uint8_t *place, long word);

// A block of a Spectrum's tape, with no header.
void write_tap_data(FILE *out, const uint8_t *bytes, long length);

#endif
