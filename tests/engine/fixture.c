#include "engine/fixture.h"

#include <stdio.h>

#include "notation/fen.h"
#include "notation/move_text.h"
#include "support/test.h"
#include "system/services.h"

Engine engine_open(size_t table_bytes, int threads)
{
    void *memory = calloc(1, exact_size(table_bytes, threads));
    assert_non_null(memory);
    return (Engine){memory, exact_create(memory, table_bytes, threads)};
}

void engine_close(Engine *engine)
{
    free(engine->memory);
}

ExactResult engine_search(const Engine *engine, const Position *position, ExactRequest request)
{
    ExactResult result;
    request.hooks.run_together = SYSTEM_SERVICES.run_together;
    assert_true(exact_search(engine->exact, position, &request, &result));
    return result;
}

Position position_of(const char *fen)
{
    Position position;
    const char *fault = fen_read(fen, &position);
    if (fault)
        fail_msg("%s: %s", fen, fault);
    return position;
}

Move move_of(const Position *position, const char *text)
{
    Move move;
    const char *fault = uci_move_read(position, text, &move);
    if (fault)
        fail_msg("%s: %s", text, fault);
    return move;
}

Position position_after(const char *fen, const char *moves)
{
    Position position = position_of(fen);
    char word[MOVE_TEXT_SIZE];
    for (int length = 0; sscanf(moves, "%7s%n", word, &length) == 1; moves += length)
        position_play(&position, move_of(&position, word));
    return position;
}

bool play_at_random(Position *position, uint64_t *chance)
{
    MoveList list;
    position_legal_moves(position, &list);
    if (list.count > 0)
        position_play(position, list.moves[draw_below(chance, list.count)]);
    return list.count > 0;
}

bool can_mate(const Position *position, int plies, bool attacks)
{
    MoveList legal;
    position_legal_moves(position, &legal);
    if (!legal.count || !plies)
        return !attacks && !legal.count && position_in_check(position);
    for (int i = 0; i < legal.count; i++) {
        Position next = *position;
        position_play(&next, legal.moves[i]);
        if (can_mate(&next, plies - 1, !attacks) == attacks)
            return attacks;
    }
    return !attacks;
}
