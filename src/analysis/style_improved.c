// The Improved engine deepens by itself; here it is only told when to end.
#include "analysis/search_run.h"
#include "engines/improved/improved.h"
#include "engines/improved/score.h"

enum {
    // A depth takes about as long as all before it, and even a part of one can find a better move.
    LAST_START_PERCENT = 85,

    // A selective search may need more depth than a mate has plies.
    DEPTH_PER_MATING_MOVE = 4,
    SPARE_DEPTH = 6,
};

// A book move is searched by itself, and is the first line. The engine ranks only the others.
static int rank_of(const SearchRun *run, const ImprovedResult *answer)
{
    return answer->rank + (run->book_move && answer->move != run->book_move);
}

static void report(SearchRun *run, const ImprovedResult *answer)
{
    SearchResult result = {
        .rank = rank_of(run, answer),
        .depth = answer->depth,
        .deepest = answer->deepest,
        .centipawns = answer->score,
        .mate = answer->mate,
        .byte = NO_BYTE,
        .nodes = run->nodes + answer->nodes,
        .line = answer->line,
    };
    search_run_report(run, &result);
}

// More depth is then unlikely to find a shorter mate.
static bool mate_is_settled(const SearchResult *best)
{
    int moves = magnitude(best->mate);
    return moves && best->depth >= DEPTH_PER_MATING_MOVE * moves + SPARE_DEPTH;
}

static int lines_wanted(const SearchRequest *request)
{
    return request->single_pass || request->rating ? 1 : request->lines;
}

static bool hear_line(void *context, const ImprovedResult *answer)
{
    SearchRun *run = context;
    const SearchRequest *request = run->request;
    report(run, answer);
    if (request->rating && answer->nodes >= (uint64_t)run->strength.nodes)
        return false;
    if (request->single_pass ||
        (rank_of(run, answer) < lines_wanted(request) && answer->rank < run->choices.count))
        return true;
    const SearchResult *best = run->best;
    if ((best->mate > 0 && best->mate <= request->mate) ||
        (run->time.limited && mate_is_settled(best)))
        return false;
    return search_run_may_deepen(run, LAST_START_PERCENT * answer->difficulty / 100);
}

// The keys of the positions before the root, oldest first. Returns how many there are.
static int history_keys(const ChessHistory *history, uint64_t keys[CHESS_HISTORY_PLIES])
{
    if (!history)
        return 0;
    Position position;
    position_from_diagram(&position, &history->origin);
    for (int i = 0; i < history->count; i++) {
        keys[i] = position_key(&position);
        position_play(&position, history->moves[i]);
    }
    return history->count;
}

static uint64_t node_limit(const SearchRun *run)
{
    uint64_t asked = run->request->nodes, rated = (uint64_t)run->strength.most_nodes;
    return rated && (!asked || rated < asked) ? rated : asked;
}

static void search_choices(SearchRun *run, int lines)
{
    int mate = run->request->mate, mate_depth = DEPTH_PER_MATING_MOVE * mate + SPARE_DEPTH;
    uint64_t keys[CHESS_HISTORY_PLIES];
    ImprovedRequest request = {
        .depth = mate && mate_depth < run->depth ? mate_depth : run->depth,
        .nodes = node_limit(run),
        .lines = lines,
        .only = &run->choices,
        .history = keys,
        .history_length = history_keys(run->history, keys),
        .afresh = run->request->afresh || run->request->rating,
        .oversight = run->strength.oversight,
        .hooks = search_run_hooks(run),
        .report = hear_line,
    };
    ImprovedResult answer;
    bool finished = improved_search(run->engine, run->position, &request, &answer);
    if (!finished && answer.depth)
        report(run, &answer);
    else if (!finished && (!run->book_move || answer.move == run->book_move))
        run->best->line = (Line){1, {answer.move}};
    run->nodes += answer.nodes;
}

void search_in_improved_style(SearchRun *run)
{
    int lines = lines_wanted(run->request);
    if (!run->book_move) {
        search_choices(run, lines);
        return;
    }
    MoveList others = run->choices;
    move_list_remove(&others, run->book_move);
    run->choices = (MoveList){1, {run->book_move}};
    search_choices(run, 1);
    run->choices = others;
    if (lines > 1 && others.count && !search_run_must_stop(run, 0))
        search_choices(run, lines - 1);
}
