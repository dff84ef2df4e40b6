#include "apps/sargon/uci_queue.h"

#include <stdlib.h>
#include <string.h>

#include "system/services.h"

// Keeps a script without end from filling the memory. Past it, reading waits for an answer.
enum { MOST_WAITING = 100000 };

typedef struct QueuedOrder {
    struct QueuedOrder *next;
    int64_t number;        // from 1
    atomic_bool stop;      // for this order alone
    atomic_bool pondering; // the time plan waits until this is cleared
    UciOrder order;
    int only_count;
    Move only[];
} QueuedOrder;

struct UciQueue {
    Voice *voice;
    Thread *thread;
    Searcher searcher;

    Monitor *monitor;          // guards every change to the rest, and to an order's flags
    QueuedOrder *first, *last; // the first is being served; only the last can be without end
    int64_t given, served;
    _Atomic int64_t stopped; // every order up to this number
    bool closing;
};

static bool is_stopped(const UciQueue *queue, const QueuedOrder *queued)
{
    return queued->stop || queued->number <= queue->stopped;
}

static void tell_result(void *context, const SearchResult *result)
{
    UciQueue *queue = context;
    const UciOrder *order = &queue->first->order;
    SearchResult shown = *result;
    if (!order->shows_byte)
        shown.byte = NO_BYTE;
    Wdl wdl =
        wdl_of(order->request.setup.style, &order->game.position, search_result_score(result));
    uci_say_result(queue->voice, &shown, order->shows_wdl ? &wdl : NULL);
    if (queue->voice->unheard)
        uci_queue_stop(queue);
}

static bool should_stop(void *context)
{
    const UciQueue *queue = context;
    return is_stopped(queue, queue->first);
}

static bool is_pondering(void *context)
{
    const UciQueue *queue = context;
    return queue->first->pondering;
}

static int table_megabytes(const Searcher *searcher)
{
    return searcher->styles[searcher->setup.style].megabytes;
}

static void search(UciQueue *queue, const QueuedOrder *queued, SearchResult *best)
{
    const UciOrder *order = &queued->order;
    const TrackedPosition *game = &order->game;
    SearchRequest request = order->request;
    MoveList only = {.count = queued->only_count};
    memcpy(only.moves, queued->only, (size_t)only.count * sizeof *only.moves);
    request.only = only.count ? &only : NULL;
    request.should_stop = should_stop;
    request.is_pondering = is_pondering;
    request.report = tell_result;
    request.context = queue;

    int had = table_megabytes(&queue->searcher);
    SearchStatus status =
        search_position(&queue->searcher, &game->position, &game->history, &request, best);
    int has = table_megabytes(&queue->searcher);
    if (status == SEARCH_NO_MEMORY)
        uci_say(queue->voice, "info string no memory to search with");
    else if (!best->line.length)
        uci_say(queue->voice, "info depth 0 score %s 0",
                position_in_check(&game->position) ? "mate" : "cp");
    else if (has != had && has < request.setup.megabytes)
        uci_say(queue->voice, "info string memory is short, so Hash is only %d MB", has);
}

static void serve(UciQueue *queue, const QueuedOrder *queued)
{
    SearchResult best = {0};
    if (queued->order.is_new_game)
        searcher_forget(&queue->searcher);
    if (queued->order.has_game)
        search(queue, queued, &best);
    else
        uci_say(queue->voice, "info string no move, since the last position was refused");

    monitor_enter(queue->monitor);
    while (!is_stopped(queue, queued) && (queued->order.infinite || queued->pondering))
        monitor_wait(queue->monitor);
    monitor_leave(queue->monitor);
    // A client may heed only what comes after its ponder hit, by when the search can be over.
    if (queued->order.ponder && best.depth)
        tell_result(queue, &best);
    uci_say_best_move(queue->voice, &best.line);
}

static QueuedOrder *await_order(UciQueue *queue)
{
    monitor_enter(queue->monitor);
    while (!queue->first && !queue->closing)
        monitor_wait(queue->monitor);
    QueuedOrder *queued = queue->first;
    monitor_leave(queue->monitor);
    return queued;
}

static void serve_orders(void *data)
{
    UciQueue *queue = data;
    for (QueuedOrder *queued; (queued = await_order(queue));) {
        serve(queue, queued);
        monitor_enter(queue->monitor);
        queue->first = queued->next;
        if (!queue->first)
            queue->last = NULL;
        queue->served++;
        free(queued);
        monitor_leave(queue->monitor);
    }
}

UciQueue *uci_queue_start(Voice *voice)
{
    UciQueue *queue = calloc(1, sizeof *queue);
    if (!queue)
        return NULL;
    queue->voice = voice;
    searcher_init(&queue->searcher, &SYSTEM_SERVICES);
    queue->monitor = monitor_create();
    if (queue->monitor) {
        queue->thread = thread_start(serve_orders, queue);
        if (queue->thread)
            return queue;
        monitor_destroy(queue->monitor);
    }
    free(queue);
    return NULL;
}

void uci_queue_stop(UciQueue *queue)
{
    monitor_enter(queue->monitor);
    queue->stopped = queue->given;
    monitor_leave(queue->monitor);
}

void uci_queue_ponder_hit(UciQueue *queue)
{
    monitor_enter(queue->monitor);
    if (queue->last)
        queue->last->pondering = false;
    monitor_leave(queue->monitor);
}

static void stop_endless_order(UciQueue *queue)
{
    monitor_enter(queue->monitor);
    QueuedOrder *last = queue->last;
    if (last && (last->order.infinite || last->order.endless || last->pondering))
        last->stop = true;
    monitor_leave(queue->monitor);
}

// Each answer frees some memory. NULL if there is none even then.
static QueuedOrder *await_room(UciQueue *queue, size_t size)
{
    for (;; monitor_wait(queue->monitor)) {
        QueuedOrder *queued = queue->given - queue->served < MOST_WAITING ? calloc(1, size) : NULL;
        if (queued || !queue->first)
            return queued;
    }
}

bool uci_queue_add(UciQueue *queue, const UciOrder *order, const MoveList *only)
{
    size_t only_size = (size_t)only->count * sizeof *only->moves;
    stop_endless_order(queue);
    monitor_enter(queue->monitor);
    QueuedOrder *queued = await_room(queue, sizeof *queued + only_size);
    if (queued) {
        queued->number = ++queue->given;
        queued->pondering = order->ponder;
        queued->order = *order;
        queued->only_count = only->count;
        memcpy(queued->only, only->moves, only_size);
        *(queue->last ? &queue->last->next : &queue->first) = queued;
        queue->last = queued;
    }
    monitor_leave(queue->monitor);
    return queued;
}

void uci_queue_finish(UciQueue *queue)
{
    stop_endless_order(queue);
    monitor_enter(queue->monitor);
    queue->closing = true;
    monitor_leave(queue->monitor);
    thread_join(queue->thread);
    searcher_release(&queue->searcher);
    monitor_destroy(queue->monitor);
    free(queue);
}
