// Packs a program for src/hosts/cpm/programs/sargon_loader.s to unpack.
//
// A packed stream alternates runs of bytes, given as they are, with copies from elsewhere in
// memory. Bits and whole bytes share it: each byte of bits lies where the first of them is wanted.
//
//   run     count, bytes; then 0 for a repeat or 1 for a copy
//   repeat  count, from as far back as the last copy; then 0 for a run or 1 for a copy
//   copy    count (the distance's high byte + 1), its low byte, count (the length - 1);
//           then as after a repeat
//   end     as a copy, with a first count of 257
//   count   for each binary digit after its first, 1 and the digit; then 0
//
// A distance wraps round, so it can also reach what lies ahead and has yet to be overwritten.
#ifndef TOOLS_Z80_PACK_H
#define TOOLS_Z80_PACK_H

#include "z80/linked.h"

typedef struct {
    const uint8_t *bytes;
    long address, length;
} Stretch;

typedef struct {
    uint8_t bytes[ADDRESS_SPACE];
    long length;
    long lead; // it must lie this far above where it is unpacked, or be overwritten unread
} Packed;

// `earlier` lies in memory already, and may be of no length.
void pack(Packed *packed, Stretch program, Stretch earlier);

#endif
