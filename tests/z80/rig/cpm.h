// Just enough CP/M 2.2 to run a .com file on a console and a disk. Any other BDOS call ends the
// run.
#ifndef Z80_RIG_CPM_H
#define Z80_RIG_CPM_H

#include "z80/rig/cpm_disk.h"
#include "z80/rig/cpu.h"

enum { BDOS_OF_40K = 0x8C06, BDOS_OF_56K = 0xD806, SECOND = 4000000 };

enum { CPM_MAX_OUTPUT = 1 << 20 };

typedef enum {
    CPM_WAITING, // for a key, with none left to give it
    CPM_RUNNING, // the T-states allowed ran out
    CPM_STOPPED, // at `stop`
    CPM_LEFT     // to the prompt
} CpmState;

typedef struct {
    Cpu cpu;
    uint16_t bdos; // the first address that is not the program's
    const char *keys;
    int idle_polls;
    uint64_t last_poll;
    uint16_t watched, watched_return; // a function's address, if set, and that of its caller
    uint16_t watched_result;          // the word that it last returned
    uint16_t stop;                    // if set, an address that ends a run on coming to it
    uint64_t byte_tstates;            // of a serial line that holds one byte, or 0
    uint64_t line_is_free;
    CpmDisk disk;
    long output_length;
    char output[CPM_MAX_OUTPUT];
} Cpm;

Cpm *cpm_load(const char *program, const char *file, uint16_t bdos);

// As they follow the command, in capitals.
void cpm_set_arguments(Cpm *cpm, const char *arguments);

void cpm_close(Cpm *cpm);

// The keys are all there to be read from the start.
CpmState cpm_run(Cpm *cpm, const char *keys, uint64_t tstates);

#endif
