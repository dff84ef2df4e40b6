// The engine's memory, and a search from start to finish on however many threads.
#include "engines/exact/exact.h"

#include "engines/exact/line.h"
#include "engines/exact/root.h"
#include "engines/exact/sharing.h"

enum { NODES_BETWEEN_POLLS = 2048 };

static int within(int wanted, int most)
{
    return wanted < 1 ? 1 : wanted > most ? most : wanted;
}

static size_t buckets_in(size_t table_bytes)
{
    size_t count = table_bytes / sizeof(ExactBucket);
    return count > 0 ? count : 1;
}

size_t exact_size(size_t table_bytes, int threads)
{
    return CACHE_LINE + sizeof(Exact) + (size_t)within(threads, MAX_THREADS) * sizeof(Worker) +
           buckets_in(table_bytes) * sizeof(ExactBucket);
}

Exact *exact_create(void *memory, size_t table_bytes, int threads)
{
    char *start = (char *)memory + (CACHE_LINE - (uintptr_t)memory % CACHE_LINE);
    Exact *engine = (Exact *)start;
    engine->kernel = usable_kernel(PEXT_CODE);
    engine->thread_count = within(threads, MAX_THREADS);
    engine->workers = (Worker *)(engine + 1);
    engine->table.buckets = (ExactBucket *)(engine->workers + engine->thread_count);
    engine->bucket_capacity = buckets_in(table_bytes);
    return engine;
}

void exact_use_kernel(Exact *engine, KernelRank rank)
{
    engine->kernel = usable_kernel(rank);
}

static uint64_t total_nodes(Exact *engine)
{
    uint64_t nodes = engine->workers[0].nodes;
    for (int i = 1; i < engine->thread_count; i++)
        nodes += READ(engine->workers[i].published_nodes);
    return nodes;
}

void worker_poll(Worker *worker)
{
    Exact *engine = worker->engine;
    const SearchHooks *hooks = &engine->request->hooks;
    WRITE(worker->published_nodes, worker->nodes);
    if (worker == engine->workers && !worker->stopped && hooks->should_stop &&
        hooks->should_stop(hooks->context, total_nodes(engine)))
        WRITE(engine->over, true);
    worker->stopped = READ(engine->over);
    worker->next_poll = worker->nodes + NODES_BETWEEN_POLLS;
}

// A shallow search keeps to a corner of the table, which then stays in the processor's cache.
static uint64_t buckets_for_depth(const Exact *engine, int depth)
{
    uint64_t wanted = depth > 16 ? UINT32_MAX : (uint64_t)1 << (2 * depth - 1);
    return wanted < engine->bucket_capacity ? wanted : engine->bucket_capacity;
}

// The threads share the search for the line as they did the one for the move.
static void work(void *data, int index)
{
    Exact *engine = data;
    Worker *worker = &engine->workers[index];
    root_search(worker);
    worker->line.moves[0] = worker->best;
    worker->line.length = worker->best != NO_MOVE;
    if (worker->finished && engine->request->want_line)
        line_find(worker, &worker->line);
    WRITE(worker->published_nodes, worker->nodes);
    WRITE(engine->over, true);
}

// Nothing of an earlier search is left but table entries that fit no key of this one.
static void begin_search(Exact *engine, const Position *root, const ExactRequest *request)
{
    engine->request = request;
    engine->root = root;
    appraise(root, root->side, NO_SQUARE, &engine->root_appraisal);
    engine->table.search++;
    engine->table.bucket_count = buckets_for_depth(engine, request->depth);
    WRITE(engine->over, false);
    __builtin_memset(engine->killers, 0, sizeof engine->killers);
    for (int i = 0; i < engine->thread_count; i++) {
        Worker *worker = &engine->workers[i];
        __builtin_memset(worker, 0, sizeof *worker);
        worker->engine = engine;
        // One ply is over at once, and has no move to show for itself until then.
        worker->next_poll = request->depth == 1 ? UINT64_MAX : NODES_BETWEEN_POLLS;
    }
}

// The thread that got furthest, or the first if none has the answer.
static const Worker *furthest_worker(const Exact *engine)
{
    const Worker *furthest = engine->workers;
    for (const Worker *other = furthest; other < engine->workers + engine->thread_count; other++)
        if (other->finished && (!furthest->finished || other->line.length > furthest->line.length))
            furthest = other;
    return furthest;
}

bool exact_search(Exact *engine, const Position *root, const ExactRequest *request,
                  ExactResult *result)
{
    ExactRequest sane = *request;
    sane.depth = within(request->depth, MAX_DEPTH);
    begin_search(engine, root, &sane);
    if (sane.hooks.run_together && is_shared(engine->workers, sane.depth - 1))
        sane.hooks.run_together(sane.hooks.context, work, engine, engine->thread_count);
    else
        work(engine, 0);

    const Worker *worker = furthest_worker(engine);
    bool mated = worker->best == NO_MOVE && position_in_check(root);
    result->move = worker->best;
    result->score = mated ? SCORE_MATED : (uint8_t)(SCORE_LEVEL + worker->value);
    result->line = worker->line;
    result->nodes = total_nodes(engine);
    return worker->finished;
}
