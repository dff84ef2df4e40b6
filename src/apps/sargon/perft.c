// `sargon perft`: counts move sequences, to check the rules against other programs.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "apps/sargon/commands.h"
#include "notation/move_text.h"

static int by_name(const void *one, const void *other)
{
    char names[2][MOVE_TEXT_SIZE];
    uci_move_write(*(const Move *)one, names[0]);
    uci_move_write(*(const Move *)other, names[1]);
    return strcmp(names[0], names[1]);
}

Status run_perft(const Position *position, int depth)
{
    MoveList legal = {0};
    if (depth > 0)
        position_legal_moves(position, &legal);
    qsort(legal.moves, (size_t)legal.count, sizeof *legal.moves, by_name);

    uint64_t total = depth == 0;
    for (int i = 0; i < legal.count && output_flush(); i++) {
        Position next = *position;
        position_play(&next, legal.moves[i]);
        uint64_t count = position_perft(&next, depth - 1);
        char name[MOVE_TEXT_SIZE];
        uci_move_write(legal.moves[i], name);
        printf("%s: %" PRIu64 "\n", name, count);
        total += count;
    }
    printf("%" PRIu64 "\n", total);
    return STATUS_OK;
}
