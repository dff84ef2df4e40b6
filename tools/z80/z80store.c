// z80store OUTPUT PROGRAM...: the blocks of the 128K tape that follow its loader. The programs lie
// end to end in the spare banks, a block to a bank, after a block that says where each one is.
// src/hosts/spectrum/programs/zedcade128.s reads them.
#include <stdlib.h>
#include <string.h>

#include "z80/formats.h"

enum { PROGRAMS = 5, BANKS = 5, BANK = 0xC000, BANK_BYTES = 0x4000, BUFFER_BYTES = 64 };
enum { HEADING_BYTES = 3, ENTRY_BYTES = 7 };

int main(int argc, char **argv)
{
    static uint8_t store[BANKS * BANK_BYTES];
    uint8_t directory[HEADING_BYTES + PROGRAMS * ENTRY_BYTES], *entry = directory + HEADING_BYTES;
    long size = 0;
    if (argc != 2 + PROGRAMS) {
        fputs("usage: z80store OUTPUT MENU GAME GAME GAME GAME\n", stderr);
        return 2;
    }
    for (int i = 0; i < PROGRAMS; i++) {
        Linked *program = linked_read(argv[2 + i]);
        const long length = program->code_end - program->origin;
        const long buffers = (length + BUFFER_BYTES - 1) / BUFFER_BYTES;
        if (size + buffers * BUFFER_BYTES > (long)sizeof store)
            give_up("%s does not fit the spare banks of a 128K Spectrum", program->name);
        *entry++ = (uint8_t)(1 + size / BANK_BYTES);
        entry = store_word(store_word(store_word(entry, BANK + size % BANK_BYTES), program->origin),
                           buffers);
        memcpy(store + size, program->memory + program->origin, (size_t)length);
        size += buffers * BUFFER_BYTES;
        linked_free(program);
    }
    directory[0] = (uint8_t)(1 + (size - 1) / BANK_BYTES);
    store_word(directory + 1, 1 + (size - 1) % BANK_BYTES);

    FILE *out = open_or_give_up(argv[1], "wb");
    write_tap_data(out, directory, sizeof directory);
    for (long start = 0; start < size; start += BANK_BYTES)
        write_tap_data(out, store + start, size - start < BANK_BYTES ? size - start : BANK_BYTES);
    close_or_give_up(out, argv[1]);
    return EXIT_SUCCESS;
}
