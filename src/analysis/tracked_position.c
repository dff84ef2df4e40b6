#include "analysis/tracked_position.h"

void tracked_position_begin(TrackedPosition *tracked, const Position *start)
{
    Diagram diagram;
    position_to_diagram(start, &diagram);
    tracked->position = *start;
    chess_history_begin(&tracked->history, &diagram);
}

static void play_on_diagram(Diagram *diagram, Move move)
{
    Position position;
    position_from_diagram(&position, diagram);
    position_play(&position, move);
    position_to_diagram(&position, diagram);
}

void tracked_position_play(TrackedPosition *tracked, Move move)
{
    Diagram after;
    position_play(&tracked->position, move);
    position_to_diagram(&tracked->position, &after);
    chess_history_add(&tracked->history, move, &after, play_on_diagram);
}
