#include "apps/sargon/uci_queue.h"

#include <stdlib.h>

#include "system/services.h"

enum { QUEUE_SIZE = 64 };

typedef struct {
    UciOrder order;
    atomic_bool stop;
    atomic_bool pondering; // the time plan waits until this is cleared
} QueuedOrder;

struct UciQueue {
    Voice *voice;
    Thread *thread;
    Searcher searcher;
    const QueuedOrder *current; // being searched

    Monitor *monitor; // guards the rest, and every change to an order's flags
    unsigned given, served;
    bool closing;
    QueuedOrder orders[QUEUE_SIZE];
};

static QueuedOrder *queued_order(UciQueue *queue, unsigned number)
{
    return &queue->orders[number % QUEUE_SIZE];
}

static void tell_result(void *context, const SearchResult *result)
{
    UciQueue *queue = context;
    uci_say_result(queue->voice, result);
    if (queue->voice->unheard)
        uci_queue_stop(queue);
}

static bool should_stop(void *context)
{
    const UciQueue *queue = context;
    return queue->current->stop;
}

static bool is_pondering(void *context)
{
    const UciQueue *queue = context;
    return queue->current->pondering;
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
    request.only = order->only.count ? &order->only : NULL;
    request.should_stop = should_stop;
    request.is_pondering = is_pondering;
    request.report = tell_result;
    request.context = queue;
    queue->current = queued;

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
    while (!queued->stop && (queued->order.infinite || queued->pondering))
        monitor_wait(queue->monitor);
    monitor_leave(queue->monitor);
    uci_say_best_move(queue->voice, &best.line);
}

static const QueuedOrder *await_order(UciQueue *queue)
{
    monitor_enter(queue->monitor);
    while (queue->served == queue->given && !queue->closing)
        monitor_wait(queue->monitor);
    const QueuedOrder *queued =
        queue->served == queue->given ? NULL : queued_order(queue, queue->served);
    monitor_leave(queue->monitor);
    return queued;
}

static void serve_orders(void *data)
{
    UciQueue *queue = data;
    for (const QueuedOrder *queued; (queued = await_order(queue));) {
        serve(queue, queued);
        monitor_enter(queue->monitor);
        queue->served++;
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

static void signal_all(UciQueue *queue, void (*signal)(QueuedOrder *queued))
{
    monitor_enter(queue->monitor);
    for (unsigned number = queue->served; number != queue->given; number++)
        signal(queued_order(queue, number));
    monitor_leave(queue->monitor);
}

static void stop(QueuedOrder *queued)
{
    queued->stop = true;
}

static void stop_if_endless(QueuedOrder *queued)
{
    if (queued->order.infinite || queued->order.endless || queued->pondering)
        stop(queued);
}

static void end_pondering(QueuedOrder *queued)
{
    queued->pondering = false;
}

void uci_queue_stop(UciQueue *queue)
{
    signal_all(queue, stop);
}

void uci_queue_ponder_hit(UciQueue *queue)
{
    signal_all(queue, end_pondering);
}

void uci_queue_add(UciQueue *queue, const UciOrder *order)
{
    signal_all(queue, stop_if_endless);
    monitor_enter(queue->monitor);
    while (queue->given - queue->served == QUEUE_SIZE)
        monitor_wait(queue->monitor);
    QueuedOrder *queued = queued_order(queue, queue->given++);
    queued->order = *order;
    queued->stop = false;
    queued->pondering = order->ponder;
    monitor_leave(queue->monitor);
}

void uci_queue_finish(UciQueue *queue)
{
    signal_all(queue, stop_if_endless);
    monitor_enter(queue->monitor);
    queue->closing = true;
    monitor_leave(queue->monitor);
    thread_join(queue->thread);
    searcher_release(&queue->searcher);
    monitor_destroy(queue->monitor);
    free(queue);
}
