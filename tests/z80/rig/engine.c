#include "z80/rig/engine.h"

#include "notation/fen.h"
#include "z80/rig/probe.h"

// Its bytes and words lie the same way on both processors, so it can be copied across.
_Static_assert(sizeof(Diagram) == SQUARE_COUNT + 8, "a Diagram has no padding");

Z80Answer z80_search(const char *fen, int depth, uint64_t *tstates_at)
{
    Position position;
    Diagram diagram;
    const char *fault = fen_read(fen, &position);
    if (fault)
        give_up("%s: %s", fen, fault);
    position_to_diagram(&position, &diagram);

    Cpm *probe = probe_open("search");
    probe_set(probe, "_asked_diagram", &diagram, sizeof diagram);
    probe_set(probe, "_asked_depth", &(uint8_t){(uint8_t)depth}, 1);
    Z80Answer answer = {.tstates = probe_run(probe, "_compact_search", tstates_at)};
    answer.deepest_stack = probe->cpu.deepest_stack;
    answer.score = probe_byte(probe, "_answered_score");
    uci_move_write(probe_word(probe, "_answered_move"), answer.move);
    cpm_close(probe);
    return answer;
}
