#include "thinker/thinker.h"

#include <stdlib.h>

#include "engines/exact/exact.h"
#include "engines/improved/improved.h"
#include "thinker/style.h"
#include "thinker/system.h"

// Enough to give a score and a reply for a move that needs no thought.
enum { GLANCE_DEPTH = 4 };

void thinker_release(Thinker *thinker)
{
    free(thinker->memory);
    *thinker = (Thinker){0};
}

// The exact engine keeps nothing that matters. A large table is quicker to replace than to clear.
void thinker_forget(Thinker *thinker)
{
    if (!thinker->engine || thinker->setup.style == STYLE_1978)
        return;
    if (thinker->megabytes > DEFAULT_MEGABYTES)
        thinker_release(thinker);
    else
        improved_forget(thinker->engine);
}

static bool allocate(Thinker *thinker, int megabytes, int threads)
{
    if ((size_t)megabytes > SIZE_MAX >> 21)
        return false;
    size_t bytes = (size_t)megabytes << 20;
    bool is_exact = thinker->setup.style == STYLE_1978;
    thinker->memory = calloc(1, is_exact ? exact_size(bytes, threads) : improved_size(bytes));
    if (!thinker->memory)
        return false;
    thinker->megabytes = megabytes;
    if (is_exact)
        thinker->engine = exact_create(thinker->memory, bytes, threads);
    else
        thinker->engine = improved_create(thinker->memory, bytes);
    return true;
}

static bool prepare(Thinker *thinker, const Setup *setup)
{
    if (thinker->engine && thinker->setup.style == setup->style &&
        thinker->setup.threads == setup->threads && thinker->setup.megabytes == setup->megabytes)
        return true;
    thinker_release(thinker);
    thinker->setup = *setup;
    for (int megabytes = setup->megabytes; megabytes > 0; megabytes /= 2)
        if (allocate(thinker, megabytes, setup->threads))
            return true;
    return allocate(thinker, 1, 1);
}

static bool is_pondering(const Thought *thought)
{
    return thought->task->signals && thought->task->signals->pondering;
}

bool thought_must_stop(void *context, uint64_t nodes)
{
    Thought *thought = context;
    const Task *task = thought->task;
    if ((task->signals && task->signals->stop) ||
        (task->nodes && thought->nodes + nodes >= task->nodes))
        return true;
    if (!thought->time.limited)
        return false;
    int64_t now = system_milliseconds();
    if (is_pondering(thought)) {
        thought->clock_started = now;
        return false;
    }
    return now - thought->clock_started >= thought->time.limit ||
           thought->clock_started - thought->started > thought->time.target;
}

bool thought_may_deepen(Thought *thought, int percent)
{
    if (thought_must_stop(thought, 0))
        return false;
    return !thought->time.flexible || is_pondering(thought) ||
           (system_milliseconds() - thought->started) * 100 < thought->time.target * percent;
}

void thought_report(Thought *thought, Finding *finding)
{
    finding->milliseconds = system_milliseconds() - thought->started;
    if (finding->rank == 1)
        *thought->best = *finding;
    if (thought->task->report)
        thought->task->report(thought->task->context, finding);
}

void strike_out(MoveList *list, Move move)
{
    for (int i = 0; i < list->count; i++)
        if (list->moves[i] == move)
            list->moves[i] = list->moves[--list->count];
}

static Move choose_book_move(const Thought *thought)
{
    for (unsigned tries = 0; tries < 2; tries++) {
        Move move = exact_book_move(&thought->game->position, (unsigned)thought->started + tries);
        for (int i = 0; i < thought->choices.count; i++)
            if (thought->choices.moves[i] == move)
                return move;
    }
    return NO_MOVE;
}

static void limit_depth(Thought *thought, int depth)
{
    if (depth > 0 && depth < thought->depth)
        thought->depth = depth;
}

static void set_limits(Thought *thought)
{
    const Task *task = thought->task;
    thought->depth = MAX_DEPTH;
    limit_depth(thought, task->depth);
    limit_depth(thought, task->level);
    if (thought->book_move || (thought->choices.count == 1 && task->time.flexible && !task->level))
        limit_depth(thought, GLANCE_DEPTH);

    thought->time = task->time;
    if (task->level) {
        thought->time.flexible = false;
        thought->time.target = thought->time.limit = task->time.last;
    }
}

bool thinker_search(Thinker *thinker, const Game *game, const Task *task, Finding *best)
{
    Thought thought = {.game = game, .task = task, .best = best};
    thought.started = thought.clock_started = system_milliseconds();
    if (task->only)
        thought.choices = *task->only;
    else
        position_legal_moves(&game->position, &thought.choices);

    *best = (Finding){.rank = 1, .byte = NO_BYTE};
    if (!thought.choices.count)
        return true;
    best->line = (Line){1, {thought.choices.moves[0]}};
    if (!prepare(thinker, &task->setup))
        return false;

    thought.engine = thinker->engine;
    thought.book_move = task->use_book ? choose_book_move(&thought) : NO_MOVE;
    set_limits(&thought);
    if (task->setup.style == STYLE_1978)
        think_in_1978_style(&thought);
    else
        think_in_improved_style(&thought);
    return true;
}
