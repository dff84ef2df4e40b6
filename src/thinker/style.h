// What the thinker hands to a style, and the limits that both styles keep to.
#ifndef THINKER_STYLE_H
#define THINKER_STYLE_H

#include "thinker/thinker.h"

typedef struct {
    void *engine;
    const Game *game;
    const Task *task;
    MoveList choices; // not empty when a style is handed them
    Move book_move;   // which must be the first line, or NO_MOVE
    int depth;        // the last to search
    TimePlan time;
    uint64_t nodes; // of the engine's earlier calls in this search
    int64_t started;
    int64_t clock_started; // later, if it pondered first
    Finding *best;
} Thought;

void think_in_1978_style(Thought *thought);
void think_in_improved_style(Thought *thought);

// Fits SearchHooks.should_stop, with the Thought as its context.
bool thought_must_stop(void *context, uint64_t nodes);

// Whether to start another depth, for a style whose last depth should start by `percent` of the
// time that it means to take.
bool thought_may_deepen(Thought *thought, int percent);

// Adds the time, keeps the finding if it is the first line, and tells the caller.
void thought_report(Thought *thought, Finding *finding);

// The order of the moves that are left changes.
void strike_out(MoveList *list, Move move);

#endif
