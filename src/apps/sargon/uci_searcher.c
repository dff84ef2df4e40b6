#include "apps/sargon/uci_searcher.h"

#include <stdlib.h>

enum { QUEUE_SIZE = 64 };

typedef struct {
    Order order;
    Signals signals;
} Slot;

struct Searcher {
    Voice *voice;
    Thread *thread;
    Thinker thinker;

    Monitor *monitor; // guards the rest, and every change to a signal
    unsigned given, served;
    bool closing;
    Slot queue[QUEUE_SIZE];
};

static Slot *slot_of(Searcher *searcher, unsigned number)
{
    return &searcher->queue[number % QUEUE_SIZE];
}

static void tell_finding(void *context, const Finding *finding)
{
    Searcher *searcher = context;
    uci_say_finding(searcher->voice, finding);
    if (searcher->voice->unheard)
        searcher_stop(searcher);
}

static void search(Searcher *searcher, const Slot *slot, Finding *best)
{
    const Order *order = &slot->order;
    Task task = order->task;
    task.only = order->only.count ? &order->only : NULL;
    task.signals = &slot->signals;
    task.report = tell_finding;
    task.context = searcher;

    Thinker *thinker = &searcher->thinker;
    int had = thinker->megabytes;
    if (!thinker_search(thinker, &order->game, &task, best))
        uci_say(searcher->voice, "info string no memory to search with");
    else if (!best->line.length)
        uci_say(searcher->voice, "info depth 0 score %s 0",
                position_in_check(&order->game.position) ? "mate" : "cp");
    else if (thinker->megabytes != had && thinker->megabytes < task.setup.megabytes)
        uci_say(searcher->voice, "info string memory is short, so Hash is only %d MB",
                thinker->megabytes);
}

static void serve(Searcher *searcher, const Slot *slot)
{
    Finding best = {0};
    if (slot->order.is_new_game)
        thinker_forget(&searcher->thinker);
    if (slot->order.has_game)
        search(searcher, slot, &best);
    else
        uci_say(searcher->voice, "info string no move, since the last position was refused");

    monitor_enter(searcher->monitor);
    while (!slot->signals.stop && (slot->order.infinite || slot->signals.pondering))
        monitor_wait(searcher->monitor);
    monitor_leave(searcher->monitor);
    uci_say_best_move(searcher->voice, &best.line);
}

static const Slot *await_order(Searcher *searcher)
{
    monitor_enter(searcher->monitor);
    while (searcher->served == searcher->given && !searcher->closing)
        monitor_wait(searcher->monitor);
    const Slot *slot =
        searcher->served == searcher->given ? NULL : slot_of(searcher, searcher->served);
    monitor_leave(searcher->monitor);
    return slot;
}

static void serve_orders(void *data)
{
    Searcher *searcher = data;
    for (const Slot *slot; (slot = await_order(searcher));) {
        serve(searcher, slot);
        monitor_enter(searcher->monitor);
        searcher->served++;
        monitor_leave(searcher->monitor);
    }
}

Searcher *searcher_start(Voice *voice)
{
    Searcher *searcher = calloc(1, sizeof *searcher);
    if (!searcher)
        return NULL;
    searcher->voice = voice;
    searcher->monitor = monitor_create();
    if (searcher->monitor) {
        searcher->thread = thread_start(serve_orders, searcher);
        if (searcher->thread)
            return searcher;
        monitor_destroy(searcher->monitor);
    }
    free(searcher);
    return NULL;
}

static void signal_all(Searcher *searcher, void (*signal)(Slot *slot))
{
    monitor_enter(searcher->monitor);
    for (unsigned number = searcher->served; number != searcher->given; number++)
        signal(slot_of(searcher, number));
    monitor_leave(searcher->monitor);
}

static void stop(Slot *slot)
{
    slot->signals.stop = true;
}

static void stop_if_endless(Slot *slot)
{
    if (slot->order.infinite || slot->order.endless || slot->signals.pondering)
        stop(slot);
}

static void end_pondering(Slot *slot)
{
    slot->signals.pondering = false;
}

void searcher_stop(Searcher *searcher)
{
    signal_all(searcher, stop);
}

void searcher_ponder_hit(Searcher *searcher)
{
    signal_all(searcher, end_pondering);
}

void searcher_order(Searcher *searcher, const Order *order)
{
    signal_all(searcher, stop_if_endless);
    monitor_enter(searcher->monitor);
    while (searcher->given - searcher->served == QUEUE_SIZE)
        monitor_wait(searcher->monitor);
    Slot *slot = slot_of(searcher, searcher->given++);
    slot->order = *order;
    slot->signals.stop = false;
    slot->signals.pondering = order->ponder;
    monitor_leave(searcher->monitor);
}

void searcher_finish(Searcher *searcher)
{
    signal_all(searcher, stop_if_endless);
    monitor_enter(searcher->monitor);
    searcher->closing = true;
    monitor_leave(searcher->monitor);
    thread_join(searcher->thread);
    thinker_release(&searcher->thinker);
    monitor_destroy(searcher->monitor);
    free(searcher);
}
