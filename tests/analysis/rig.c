#include "analysis/rig.h"

#include <stdio.h>

#include "notation/move_text.h"
#include "support/test.h"

const Judge *shared_judge(void)
{
    static const int megabytes[STYLE_COUNT] = {1, 4};
    static Searcher searcher;
    static const Judge judge = {.searcher = &searcher};
    if (!searcher.is_fixed)
        searcher_init_fixed(&searcher, NULL, megabytes, calloc(1, searcher_fixed_size(megabytes)));
    return &judge;
}

Move san_of(const Position *position, const char *san)
{
    Move move;
    const char *fault = san_read(position, san, &move);
    if (fault)
        fail_msg("%s: %s", san, fault);
    return move;
}

TrackedPosition game_after(const char *fen, const char *sans, Line *moves)
{
    TrackedPosition game;
    Position start = position_of(fen);
    tracked_position_begin(&game, &start);
    Line line = {0};
    char san[MOVE_TEXT_SIZE];
    for (int used; sscanf(sans, "%7s%n", san, &used) == 1; sans += used) {
        line.moves[line.length] = san_of(&game.position, san);
        tracked_position_play(&game, line.moves[line.length++]);
    }
    if (moves)
        *moves = line;
    return game;
}
