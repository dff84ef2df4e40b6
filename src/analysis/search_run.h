// A search under way: what search_position() hands to a style, and the limits that both keep to.
#ifndef ANALYSIS_SEARCH_RUN_H
#define ANALYSIS_SEARCH_RUN_H

#include "analysis/search.h"
#include "analysis/strength.h"

typedef struct {
    const SearchServices *services;
    void *engine;
    const Position *position;
    const ChessHistory *history; // may be NULL
    const SearchRequest *request;
    MoveList choices; // not empty when a style is handed them
    Move book_move;   // which must be the first line, or NO_MOVE
    int depth;        // the last to search
    TimePlan time;
    Strength strength; // all zero without a rating
    uint64_t nodes;    // of the engine's earlier calls in this search
    int64_t started;
    int64_t clock_started; // later, if it pondered first
    bool stopped;          // by the caller
    SearchResult *best;
} SearchRun;

void search_in_1978_style(SearchRun *run);
void search_in_improved_style(SearchRun *run);

// For an engine, whose context is then the run.
SearchHooks search_run_hooks(SearchRun *run);

// `nodes` are those of the engine's present call.
bool search_run_must_stop(SearchRun *run, uint64_t nodes);

// Whether to start another depth, for a style whose last depth should start by `percent` of the
// time that it means to take.
bool search_run_may_deepen(SearchRun *run, int percent);

// Adds the time, keeps the result if it is the first line, and tells the caller.
void search_run_report(SearchRun *run, SearchResult *result);

#endif
