// The thread that searches, so that the one that reads commands is always free to answer.
//
// Each `go` becomes an order that carries all it needs. Orders are served in turn, and each gets
// exactly one `bestmove`, so a script may send many without waiting.
#ifndef APPS_SARGON_UCI_QUEUE_H
#define APPS_SARGON_UCI_QUEUE_H

#include "analysis/tracked_position.h"
#include "apps/sargon/uci_reply.h"

typedef struct {
    bool has_game; // if not, the answer is 0000
    bool is_new_game;
    bool infinite; // it answers only once stopped
    bool ponder;   // it answers only once stopped, or after a ponder hit
    bool endless;  // no limit would end it
    bool shows_wdl, shows_byte;
    TrackedPosition game;
    SearchRequest request;
} UciOrder;

typedef struct UciQueue UciQueue;

// NULL for want of memory or a thread.
UciQueue *uci_queue_start(Voice *voice);

// First stops any order that would never end by itself. `only` stands in for request.only, and is
// empty for all moves. False for want of memory.
bool uci_queue_add(UciQueue *queue, const UciOrder *order, const MoveList *only);

// These two apply to the orders given so far.
void uci_queue_stop(UciQueue *queue);
void uci_queue_ponder_hit(UciQueue *queue);

// Waits for the orders that end by themselves, stops the others, and frees the queue.
void uci_queue_finish(UciQueue *queue);

#endif
