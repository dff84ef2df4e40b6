// The Improved engine deepens by itself; here it is only told when to end.
#include "engines/improved/improved.h"
#include "thinker/style.h"

enum {
    // A depth takes about as long as all before it, and even a part of one can find a better move.
    LAST_START_PERCENT = 65,

    // A selective search may need more depth than a mate has plies.
    DEPTH_PER_MATING_MOVE = 4,
    SPARE_DEPTH = 6,
};

// A book move is searched by itself, and is the first line. The engine ranks only the others.
static int rank_of(const Thought *thought, const ImprovedResult *result)
{
    return result->rank + (thought->book_move && result->move != thought->book_move);
}

static void report(Thought *thought, const ImprovedResult *result)
{
    Finding finding = {
        .rank = rank_of(thought, result),
        .depth = result->depth,
        .deepest = result->deepest,
        .centipawns = result->score,
        .mate = result->mate,
        .byte = NO_BYTE,
        .nodes = thought->nodes + result->nodes,
        .line = result->line,
    };
    thought_report(thought, &finding);
}

// More depth is then unlikely to find a shorter mate.
static bool mate_is_settled(const Finding *best)
{
    int moves = best->mate < 0 ? -best->mate : best->mate;
    return moves && best->depth >= DEPTH_PER_MATING_MOVE * moves + SPARE_DEPTH;
}

static bool hear_line(void *context, const ImprovedResult *result)
{
    Thought *thought = context;
    const Task *task = thought->task;
    report(thought, result);
    if (rank_of(thought, result) < task->lines && result->rank < thought->choices.count)
        return true;
    const Finding *best = thought->best;
    if ((best->mate > 0 && best->mate <= task->mate) ||
        (task->time.limited && mate_is_settled(best)))
        return false;
    return thought_may_deepen(thought, LAST_START_PERCENT);
}

static void search_choices(Thought *thought, int lines)
{
    const Task *task = thought->task;
    int mate_depth = DEPTH_PER_MATING_MOVE * task->mate + SPARE_DEPTH;
    ImprovedRequest request = {
        .depth = task->mate && mate_depth < thought->depth ? mate_depth : thought->depth,
        .nodes = task->nodes,
        .lines = lines,
        .only = &thought->choices,
        .history = thought->game->history,
        .history_length = thought->game->history_length,
        .hooks = {.should_stop = thought_must_stop, .context = thought},
        .report = hear_line,
    };
    ImprovedResult result;
    bool finished = improved_search(thought->engine, &thought->game->position, &request, &result);
    if (!finished && result.depth)
        report(thought, &result);
    else if (!finished && (!thought->book_move || result.move == thought->book_move))
        thought->best->line = (Line){1, {result.move}};
    thought->nodes += result.nodes;
}

void think_in_improved_style(Thought *thought)
{
    int lines = thought->task->lines;
    if (!thought->book_move) {
        search_choices(thought, lines);
        return;
    }
    MoveList others = thought->choices;
    strike_out(&others, thought->book_move);
    thought->choices = (MoveList){1, {thought->book_move}};
    search_choices(thought, 1);
    thought->choices = others;
    if (lines > 1 && others.count && !thought_must_stop(thought, 0))
        search_choices(thought, lines - 1);
}
