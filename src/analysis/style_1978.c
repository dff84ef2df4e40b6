// The exact engine answers for one depth, with a score relative to the root in which all mates are
// alike. Here it is deepened, asked again for further lines, and its score made absolute. Unless
// there is only one pass, the move to play is the 1978 answer of the last depth that was finished.
#include "analysis/search_run.h"
#include "engines/exact/exact.h"

enum {
    // A depth takes about four times as long as all before it, and is worthless unfinished.
    LAST_START_PERCENT = 45,

    // No search this shallow is worth stopping.
    SURE_DEPTH = 2,

    // With nothing but a depth to keep to, only depths too shallow to cost anything come before it.
    FREE_GAP = 4,
    FIRST_WITH_PRELUDE = 9,
};

// The engine polls only after some thousands of nodes, so a run of short searches never would.
static bool ask(SearchRun *run, const Position *position, ExactRequest request, ExactResult *answer)
{
    request.hooks = search_run_hooks(run);
    if (!run->request->single_pass) {
        if (request.depth <= SURE_DEPTH)
            request.hooks.should_stop = NULL;
        else if (search_run_must_stop(run, 0))
            return false;
    }
    bool finished = exact_search(run->engine, position, &request, answer);
    run->nodes += answer->nodes;
    return finished;
}

// In centipawns, for the side to move.
static int material(const Position *position)
{
    static const int values[KING] = {0, 100, 300, 300, 500, 900};
    int balance = 0;
    for (int kind = PAWN; kind < KING; kind++)
        balance += values[kind] *
                   (count_squares(position->kinds[kind] & position->sides[position->side]) -
                    count_squares(position->kinds[kind] & position->sides[!position->side]));
    return balance;
}

// The plies to a mate that `found` shows at `depth`: the least depth that shows it too, since the
// extra ply for check sees a mate as soon as it is given. 0 if it was stopped.
static int measure_mate(SearchRun *run, const ExactResult *found, int depth)
{
    MoveList only = {1, {found->move}};
    int plies = found->score == SCORE_MATE ? 1 : 2;
    for (; plies + 2 <= depth; plies += 2) {
        ExactResult answer;
        if (!ask(run, run->position, (ExactRequest){.depth = plies, .only = &only}, &answer))
            return 0;
        if (answer.score == found->score)
            break;
    }
    return plies;
}

// To the engine any defence that loses is as good as another. The one that lasts longest is the one
// that a search two plies too short thinks safe.
static bool trace_mate(SearchRun *run, int plies, Line *line)
{
    Position position = *run->position;
    for (line->length = 1; line->length < plies; line->length++) {
        position_play(&position, line->moves[line->length - 1]);
        int left = plies - line->length;
        int depth = left % 2 ? left : left > 2 ? left - 2 : 1;
        ExactResult answer;
        if (!ask(run, &position, (ExactRequest){.depth = depth}, &answer))
            return false;
        line->moves[line->length] = answer.move;
    }
    return true;
}

// False if it was stopped: the result of a single pass then has the best move so far.
static bool find_line(SearchRun *run, const MoveList *choices, int depth, SearchResult *result)
{
    ExactRequest request = {.depth = depth, .only = choices, .want_line = !run->request->move_only};
    ExactResult answer = {0};
    if (!ask(run, run->position, request, &answer)) {
        *result = (SearchResult){.byte = NO_BYTE, .line = {1, {answer.move}}};
        return false;
    }
    *result = (SearchResult){
        .depth = depth,
        .centipawns = material(run->position) + (answer.score - SCORE_LEVEL) * 25 / 2,
        .byte = answer.score,
        .line = answer.line,
    };
    if (answer.score != SCORE_MATE && answer.score != SCORE_MATED)
        return true;
    int plies = measure_mate(run, &answer, depth);
    result->mate = plies % 2 ? (plies + 1) / 2 : -plies / 2;
    return plies && (!request.want_line || trace_mate(run, plies, &result->line));
}

static bool search_depth(SearchRun *run, int depth)
{
    MoveList left = run->choices, book = {1, {run->book_move}};
    for (int rank = 1; left.count && (rank == 1 || rank <= run->request->lines); rank++) {
        bool from_book = rank == 1 && run->book_move;
        SearchResult result;
        if (!find_line(run, from_book ? &book : &left, depth, &result) &&
            !run->request->single_pass)
            return false;
        result.rank = rank;
        result.byte = from_book ? SCORE_BOOK : result.byte;
        result.nodes = run->nodes;
        search_run_report(run, &result);
        if (run->request->single_pass)
            break;
        move_list_remove(&left, search_result_move(&result));
    }
    return true;
}

// The first depth to show a mate has the shortest; a deeper one might pass over it.
static void deepen(SearchRun *run, int last)
{
    const SearchRequest *request = run->request;
    bool mate_ends_it = !request->depth && !request->level && request->lines <= 1;
    for (int depth = 1; depth <= last && search_depth(run, depth); depth++)
        if ((run->best->mate && mate_ends_it) || (run->best->mate > 0 && request->mate) ||
            !search_run_may_deepen(run, LAST_START_PERCENT))
            return;
}

static void go_straight_to(SearchRun *run, int depth)
{
    if (depth >= FIRST_WITH_PRELUDE)
        deepen(run, depth - FREE_GAP);
    if (!search_depth(run, depth) && !run->best->depth)
        search_depth(run, SURE_DEPTH);
}

static void drop_under_promotions(MoveList *list)
{
    int kept = 0;
    for (int i = 0; i < list->count; i++)
        if (MOVE_PROMOTION(list->moves[i]) == NO_PIECE || MOVE_PROMOTION(list->moves[i]) == QUEEN)
            list->moves[kept++] = list->moves[i];
    list->count = kept;
}

void search_in_1978_style(SearchRun *run)
{
    const SearchRequest *request = run->request;
    drop_under_promotions(&run->choices);
    if (request->mate && request->mate * 2 - 1 < run->depth)
        run->depth = request->mate * 2 - 1;
    if (request->single_pass)
        search_depth(run, run->depth);
    else if ((request->depth || request->level) && !run->time.limited && !request->nodes &&
             !request->mate)
        go_straight_to(run, run->depth);
    else
        deepen(run, run->depth);
}
