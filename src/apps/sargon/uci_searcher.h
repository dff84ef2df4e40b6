// The thread that searches, so that the one that reads commands is always free to answer.
//
// Each `go` becomes an order that carries all it needs. Orders are served in turn, and each gets
// exactly one `bestmove`, so a script may send many without waiting.
#ifndef APPS_SARGON_UCI_SEARCHER_H
#define APPS_SARGON_UCI_SEARCHER_H

#include "apps/sargon/uci_reply.h"

typedef struct {
    bool has_game; // if not, the answer is 0000
    bool is_new_game;
    bool infinite; // it answers only once stopped
    bool ponder;   // it answers only once stopped, or after a ponder hit
    bool endless;  // no limit would end it
    Game game;
    Task task;
    MoveList only; // stands in for task.only; empty for all moves
} Order;

typedef struct Searcher Searcher;

// NULL for want of memory or a thread.
Searcher *searcher_start(Voice *voice);

// First stops any order that would never end by itself.
void searcher_order(Searcher *searcher, const Order *order);

// These two apply to the orders given so far.
void searcher_stop(Searcher *searcher);
void searcher_ponder_hit(Searcher *searcher);

// Waits for the orders that end by themselves, stops the others, and frees the searcher.
void searcher_finish(Searcher *searcher);

#endif
