// The engine's memory, and a search from start to finish on however many threads.
#include "engines/exact/exact.h"

#include "engines/exact/root.h"
#include "engines/exact/sharing.h"

enum { CACHE_LINE = 64, NODES_BETWEEN_POLLS = 2048 };

static size_t whole_lines(size_t bytes)
{
    return (bytes + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
}

static int sane_threads(int threads)
{
    return threads < 1 ? 1 : threads > MAX_THREADS ? MAX_THREADS : threads;
}

static size_t buckets_in(size_t table_bytes)
{
    size_t count = table_bytes / sizeof(Bucket);
    return count > 0 ? count : 1;
}

size_t exact_size(size_t table_bytes, int threads)
{
    return CACHE_LINE + whole_lines(sizeof(Exact)) +
           (size_t)sane_threads(threads) * sizeof(Worker) +
           buckets_in(table_bytes) * sizeof(Bucket);
}

Exact *exact_create(void *memory, size_t table_bytes, int threads)
{
    char *start = (char *)memory + (CACHE_LINE - (uintptr_t)memory % CACHE_LINE);
    Exact *engine = (Exact *)start;
    engine->kernel = best_kernel();
    engine->thread_count = sane_threads(threads);
    engine->workers = (Worker *)(start + whole_lines(sizeof(Exact)));
    engine->table.buckets = (Bucket *)(engine->workers + engine->thread_count);
    engine->bucket_capacity = buckets_in(table_bytes);
    return engine;
}

void exact_use_portable_code(Exact *engine)
{
    engine->kernel = &PORTABLE_KERNEL;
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
    uint64_t wanted = depth > 12 ? UINT32_MAX : (uint64_t)1 << (2 * depth - 1);
    return wanted < engine->bucket_capacity ? wanted : engine->bucket_capacity;
}

static void work(void *data, int index)
{
    Exact *engine = data;
    Worker *worker = &engine->workers[index];
    root_search(worker);
    WRITE(worker->published_nodes, worker->nodes);
    WRITE(engine->over, true);
}

bool exact_search(Exact *engine, const Position *root, const ExactRequest *request,
                  ExactResult *result)
{
    ExactRequest sane = *request;
    sane.depth = request->depth < 1 ? 1 : request->depth > MAX_DEPTH ? MAX_DEPTH : request->depth;
    engine->request = &sane;
    engine->root = root;
    appraise(root, root->side, NO_SQUARE, &engine->root_appraisal);
    engine->table.search++;
    engine->table.bucket_count = buckets_for_depth(engine, sane.depth);
    WRITE(engine->over, false);
    for (int i = 0; i < BUSY_SLOTS; i++)
        WRITE(engine->busy[i], 0);
    for (int i = 0; i < engine->thread_count; i++) {
        __builtin_memset(&engine->workers[i], 0, sizeof(Worker));
        engine->workers[i].engine = engine;
        // One ply is over at once, and has no move to show for itself until then.
        engine->workers[i].next_poll = sane.depth == 1 ? UINT64_MAX : NODES_BETWEEN_POLLS;
    }

    if (engine->thread_count > 1 && sane.hooks.run_together && sane.depth > LEAST_SHARED_DEPTH)
        sane.hooks.run_together(sane.hooks.context, work, engine, engine->thread_count);
    else
        work(engine, 0);

    Worker *first = engine->workers;
    for (int i = 1; i < engine->thread_count && !first->finished; i++) {
        const Worker *other = &engine->workers[i];
        if (other->finished) {
            first->best = other->best;
            first->value = other->value;
            first->finished = true;
        }
    }
    result->move = first->best;
    result->score = (uint8_t)(SCORE_LEVEL + first->value);
    if (first->best == NO_MOVE)
        result->score = position_in_check(root) ? SCORE_MATED : SCORE_LEVEL;
    result->line.moves[0] = first->best;
    result->line.length = first->best != NO_MOVE;
    if (first->finished && sane.want_line) {
        WRITE(engine->over, false);
        first->stopped = false;
        first->full_depth = sane.depth;
        root_line(first, &result->line);
    }
    result->nodes = total_nodes(engine);
    return first->finished;
}
