#include "analysis/search.h"

#include "analysis/openings.h"
#include "analysis/search_run.h"
#include "engines/exact/exact.h"

// Enough to give a score and a reply for a move that needs no thought.
enum { GLANCE_DEPTH = 4 };

// A weak player knows little theory.
enum { RATING_PER_BOOK_MOVE = 200 };

static int64_t now(const SearchRun *run)
{
    const SearchServices *services = run->services;
    return services->milliseconds ? services->milliseconds(services->context) : 0;
}

static bool is_pondering(const SearchRun *run)
{
    const SearchRequest *request = run->request;
    return request->is_pondering && request->is_pondering(request->context);
}

static bool is_out_of_time(SearchRun *run)
{
    int64_t time = now(run);
    if (is_pondering(run)) {
        run->clock_started = time;
        return false;
    }
    return time - run->clock_started >= run->time.limit ||
           run->clock_started - run->started > run->time.target;
}

bool search_run_must_stop(SearchRun *run, uint64_t nodes)
{
    const SearchRequest *request = run->request;
    if (!run->stopped && request->should_stop)
        run->stopped = request->should_stop(request->context);
    if (run->stopped || request->single_pass)
        return run->stopped;
    return (request->nodes && run->nodes + nodes >= request->nodes) ||
           (run->time.limited && is_out_of_time(run));
}

static bool must_stop(void *run, uint64_t nodes)
{
    return search_run_must_stop(run, nodes);
}

static void run_together(void *context, SearchJob *job, void *data, int count)
{
    const SearchServices *services = ((const SearchRun *)context)->services;
    services->run_together(services->context, job, data, count);
}

SearchHooks search_run_hooks(SearchRun *run)
{
    return (SearchHooks){
        .should_stop = must_stop,
        .run_together = run->services->run_together ? run_together : NULL,
        .context = run,
    };
}

bool search_run_may_deepen(SearchRun *run, int percent)
{
    if (search_run_must_stop(run, 0))
        return false;
    return !run->time.flexible || is_pondering(run) ||
           (now(run) - run->started) * 100 < run->time.target * percent;
}

void search_run_report(SearchRun *run, SearchResult *result)
{
    result->milliseconds = now(run) - run->started;
    if (result->rank == 1)
        *run->best = *result;
    if (run->request->report)
        run->request->report(run->request->context, result);
}

static Move look_up(const SearchRun *run, unsigned tries)
{
    const SearchRequest *request = run->request;
    if (!request->rating)
        return exact_book_move(run->position, (unsigned)run->started + request->seed + tries);
    if (run->position->move_number > request->rating / RATING_PER_BOOK_MOVE)
        return NO_MOVE;
    return opening_book_move(run->position, request->seed + tries);
}

static Move choose_book_move(const SearchRun *run)
{
    for (unsigned tries = 0; tries < 2; tries++) {
        Move move = look_up(run, tries);
        if (move_list_has(&run->choices, move))
            return move;
    }
    return NO_MOVE;
}

static void limit_depth(SearchRun *run, int depth)
{
    if (depth > 0 && depth < run->depth)
        run->depth = depth;
}

static void set_limits(SearchRun *run)
{
    const SearchRequest *request = run->request;
    if (run->services->milliseconds)
        run->time = request->time;
    if (request->level) {
        run->time.flexible = false;
        run->time.target = run->time.limit = run->time.last;
    }

    if (request->rating)
        run->strength = strength_of(request->rating, request->seed, run->position);

    run->depth = MAX_DEPTH;
    limit_depth(run, request->depth);
    limit_depth(run, request->level);
    if (run->book_move || (run->choices.count == 1 && run->time.flexible))
        limit_depth(run, GLANCE_DEPTH);
}

SearchStatus search_position(Searcher *searcher, const Position *position,
                             const ChessHistory *history, const SearchRequest *request,
                             SearchResult *best)
{
    SearchRun run = {
        .services = &searcher->services,
        .position = position,
        .history = history,
        .request = request,
        .best = best,
    };
    run.started = run.clock_started = now(&run);
    if (request->only)
        run.choices = *request->only;
    else
        position_legal_moves(position, &run.choices);

    *best = (SearchResult){.rank = 1, .byte = NO_BYTE};
    if (!run.choices.count)
        return SEARCH_DONE;
    best->line = (Line){1, {run.choices.moves[0]}};
    EngineSetup setup = request->setup;
    if (request->rating)
        setup.style = CHESS_STYLE_IMPROVED;
    run.engine = searcher_engine(searcher, &setup);
    if (!run.engine)
        return SEARCH_NO_MEMORY;

    run.book_move = request->use_book ? choose_book_move(&run) : NO_MOVE;
    set_limits(&run);
    if (setup.style == CHESS_STYLE_1978)
        search_in_1978_style(&run);
    else
        search_in_improved_style(&run);
    return run.stopped ? SEARCH_STOPPED : SEARCH_DONE;
}
