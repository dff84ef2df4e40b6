#include "z80/rig/engine.h"

#include <string.h>

#include "notation/fen.h"
#include "z80/rig/cpm.h"

enum { BDOS = 0xFC06 };

// Ten hours of a Spectrum's time.
static const uint64_t most_tstates = 126000000000;

// Its bytes and words lie the same way on both processors, so it can be copied across.
_Static_assert(sizeof(Diagram) == SQUARE_COUNT + 8, "a Diagram has no padding");

static void ask(Cpu *cpu, const char *fen, int depth)
{
    Position position;
    Diagram diagram;
    const char *fault = fen_read(fen, &position);
    if (fault)
        give_up("%s: %s", fen, fault);
    position_to_diagram(&position, &diagram);
    memcpy(cpu->memory + cpu_symbol(cpu, "_asked_diagram"), &diagram, sizeof diagram);
    cpu->memory[cpu_symbol(cpu, "_asked_depth")] = (uint8_t)depth;
}

static void run_to(Cpu *cpu, uint16_t address)
{
    while (cpu_get(cpu, regPC) != address) {
        if (cpu->tstates > most_tstates)
            give_up("the search does not end");
        cpu_step(cpu);
    }
}

Z80Answer z80_search(const char *fen, int depth, uint64_t *tstates_at)
{
    Cpm *cpm = cpm_load("search", SEARCH_COM, BDOS);
    Cpu *cpu = &cpm->cpu;
    run_to(cpu, cpu_symbol(cpu, "_main"));
    ask(cpu, fen, depth);

    run_to(cpu, cpu_symbol(cpu, "_compact_search"));
    uint64_t start = cpu->tstates;
    cpu->tstates_at = tstates_at;
    run_to(cpu, cpu_word(cpu, cpu_get(cpu, regSP)));
    cpu->tstates_at = NULL;
    Z80Answer answer = {.tstates = cpu->tstates - start, .deepest_stack = cpu->deepest_stack};

    run_to(cpu, 0);
    uci_move_write(cpu_word(cpu, cpu_symbol(cpu, "_answered_move")), answer.move);
    answer.score = cpu->memory[cpu_symbol(cpu, "_answered_score")];
    cpm_close(cpm);
    return answer;
}
