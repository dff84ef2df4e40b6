// The engine and its threads. Each deepens by itself on the whole tree, and they meet only in the
// table, where each finds what the others have been through. The caller's thread alone gives the
// answer; the rest help it until it has one.
#include "engines/improved/improved.h"

#include "engines/improved/deepening.h"

enum { NODES_PER_POLL = 1024, AFRESH_TABLE_BYTES = 1 << 20 };

typedef struct {
    _Alignas(CACHE_LINE) Deepening deepening; // first, so that a poll can find the rest
    Improved *engine;
    _Atomic uint64_t published_nodes;
} Thread;

struct Improved {
    ImprovedTable table;
    int thread_count;

    const Position *root;
    const ImprovedRequest *request;
    MoveList choices;
    int threads_at_work;
    int finished_depth;
    _Atomic bool over;

    Thread threads[]; // and then the table's buckets
};

size_t improved_size(size_t table_bytes, int threads)
{
    return CACHE_LINE + sizeof(Improved) + (size_t)threads * sizeof(Thread) +
           table_buckets(table_bytes) * sizeof(ImprovedBucket);
}

Improved *improved_create(void *memory, size_t table_bytes, int threads)
{
    Improved *engine = (void *)((char *)memory + -(uintptr_t)memory % CACHE_LINE);
    engine->thread_count = threads;
    engine->table = (ImprovedTable){.buckets = (void *)(engine->threads + threads),
                                    .size = table_buckets(table_bytes)};
    return engine;
}

static void forget(Improved *engine, int threads)
{
    table_clear(&engine->table);
    for (int i = 0; i < threads; i++)
        __builtin_memset(&engine->threads[i].deepening.tree.history, 0, sizeof(History));
}

void improved_forget(Improved *engine)
{
    forget(engine, engine->thread_count);
}

// As the caller's thread knows it.
static uint64_t all_nodes(Improved *engine)
{
    uint64_t nodes = engine->threads->deepening.tree.nodes;
    for (int i = 1; i < engine->threads_at_work; i++)
        nodes += engine->threads[i].published_nodes;
    return nodes;
}

static bool poll_as_leader(Tree *tree)
{
    Improved *engine = ((Thread *)tree)->engine;
    const ImprovedRequest *request = engine->request;
    uint64_t nodes = all_nodes(engine), limit = request->nodes ? request->nodes : UINT64_MAX;
    if (nodes >= limit)
        return true;
    tree->next_poll =
        tree->nodes + (limit - nodes < NODES_PER_POLL ? limit - nodes : NODES_PER_POLL);
    return tree->nodes > 0 && request->hooks.should_stop &&
           request->hooks.should_stop(request->hooks.context, nodes);
}

static bool poll_as_helper(Tree *tree)
{
    Thread *thread = (Thread *)tree;
    thread->published_nodes = tree->nodes;
    tree->next_poll = tree->nodes + NODES_PER_POLL;
    return thread->engine->over;
}

static ImprovedResult result_for(Improved *engine, int rank)
{
    const Deepening *leader = &engine->threads->deepening;
    ImprovedResult result = leader->root_lines[rank];
    result.rank = rank + 1;
    result.difficulty = leader->difficulty;
    result.depth = engine->finished_depth;
    result.deepest = leader->tree.deepest;
    result.nodes = all_nodes(engine);
    return result;
}

static bool report_depth(Improved *engine, int lines)
{
    const ImprovedRequest *request = engine->request;
    for (int rank = 0; rank < lines && request->report; rank++) {
        ImprovedResult result = result_for(engine, rank);
        if (!request->report(request->hooks.context, &result))
            return false;
    }
    return true;
}

static void lead(Improved *engine, Deepening *deepening)
{
    int last_depth = clamp(engine->request->depth, 1, MAX_DEPTH);
    while (engine->finished_depth < last_depth &&
           deepening_search(deepening, engine->finished_depth + 1)) {
        engine->finished_depth++;
        if (!report_depth(engine, deepening->lines) || deepening_is_over(deepening))
            break;
    }
    engine->over = true;
}

static void help(Deepening *deepening)
{
    for (int depth = 1; depth <= MAX_DEPTH && deepening_search(deepening, depth);)
        depth++;
}

static void work(void *data, int number)
{
    Improved *engine = data;
    const ImprovedRequest *request = engine->request;
    Thread *thread = &engine->threads[number];
    Deepening *deepening = &thread->deepening;
    thread->engine = engine;
    deepening->tree.table = &engine->table;
    deepening->tree.oversight = request->oversight;
    deepening->tree.poll = number == 0 ? poll_as_leader : poll_as_helper;
    tree_set_root(&deepening->tree, engine->root, request->history, request->history_length);
    deepening_start(deepening, &engine->choices, clamp(request->lines, 1, engine->choices.count));
    if (number == 0)
        lead(engine, deepening);
    else
        help(deepening);
    thread->published_nodes = deepening->tree.nodes;
}

static void work_together(Improved *engine)
{
    const SearchHooks *hooks = &engine->request->hooks;
    engine->threads_at_work =
        hooks->run_together && !engine->request->afresh ? engine->thread_count : 1;
    for (int i = 0; i < engine->threads_at_work; i++)
        engine->threads[i].published_nodes = 0;
    engine->finished_depth = 0;
    engine->over = false;
    engine->table.search++;
    if (engine->threads_at_work > 1)
        hooks->run_together(hooks->context, work, engine, engine->threads_at_work);
    else
        work(engine, 0);
}

// Oversight never takes the last move away.
static void list_choices(const Position *root, const ImprovedRequest *request, MoveList *choices)
{
    position_legal_moves(root, choices);
    for (int i = choices->count - 1; i >= 0; i--)
        if (request->only && !move_list_has(request->only, choices->moves[i]))
            choices->moves[i] = choices->moves[--choices->count];
    for (int i = choices->count - 1; i >= 0 && choices->count > 1; i--)
        if (oversight_misses(&request->oversight, root, 0, NO_MOVE, choices->moves[i]))
            choices->moves[i] = choices->moves[--choices->count];
}

bool improved_search(Improved *engine, const Position *root, const ImprovedRequest *request,
                     ImprovedResult *result)
{
    list_choices(root, request, &engine->choices);
    if (engine->choices.count == 0) {
        *result = (ImprovedResult){.score = position_in_check(root) ? -MATE : DRAW, .rank = 1};
        return true;
    }

    uint32_t whole_table = engine->table.size;
    if (request->afresh) {
        if (whole_table > table_buckets(AFRESH_TABLE_BYTES))
            engine->table.size = table_buckets(AFRESH_TABLE_BYTES);
        forget(engine, 1);
    }
    engine->root = root;
    engine->request = request;
    work_together(engine);
    *result = result_for(engine, 0);

    if (request->afresh)
        forget(engine, 1);
    engine->table.size = whole_table;
    return !engine->threads->deepening.tree.stopped;
}
