// The exact engine answers for one depth, with a score relative to the root in which all mates are
// alike. Here it is deepened, asked again for further lines, and its score made absolute. The move
// to play is always the 1978 answer of the last depth that was finished.
#include <stddef.h>

#include "engines/exact/exact.h"
#include "thinker/style.h"
#include "thinker/together.h"

enum {
    // A depth takes about four times as long as all before it, and is worthless unfinished.
    LAST_START_PERCENT = 45,

    // No search this shallow is worth stopping.
    SURE_DEPTH = 2,

    // With nothing but a depth to keep to, only depths too shallow to cost anything come before it.
    FREE_GAP = 4,
    FIRST_WITH_PRELUDE = 9,
};

static bool ask(Thought *thought, const Position *position, ExactRequest request,
                ExactResult *result)
{
    request.hooks = (SearchHooks){
        .should_stop = request.depth > SURE_DEPTH ? thought_must_stop : NULL,
        .run_together = run_together,
        .context = thought,
    };
    bool finished = exact_search(thought->engine, position, &request, result);
    thought->nodes += result->nodes;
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
static int measure_mate(Thought *thought, const ExactResult *found, int depth)
{
    MoveList only = {1, {found->move}};
    int plies = found->score == SCORE_MATE ? 1 : 2;
    for (; plies + 2 <= depth; plies += 2) {
        ExactResult result;
        if (!ask(thought, &thought->game->position, (ExactRequest){.depth = plies, .only = &only},
                 &result))
            return 0;
        if (result.score == found->score)
            break;
    }
    return plies;
}

// To the engine any defence that loses is as good as another. The one that lasts longest is the one
// that a search two plies too short thinks safe.
static bool trace_mate(Thought *thought, int plies, Line *line)
{
    Position position = thought->game->position;
    for (line->length = 1; line->length < plies; line->length++) {
        position_play(&position, line->moves[line->length - 1]);
        int left = plies - line->length;
        int depth = left % 2 ? left : left > 2 ? left - 2 : 1;
        ExactResult result;
        if (!ask(thought, &position, (ExactRequest){.depth = depth}, &result))
            return false;
        line->moves[line->length] = result.move;
    }
    return true;
}

static bool find_line(Thought *thought, const MoveList *choices, int depth, Finding *finding)
{
    const Position *root = &thought->game->position;
    ExactRequest request = {
        .depth = depth, .only = choices, .want_line = !thought->task->move_only};
    ExactResult result;
    if (!ask(thought, root, request, &result))
        return false;
    *finding = (Finding){
        .depth = depth,
        .centipawns = material(root) + (result.score - SCORE_LEVEL) * 25 / 2,
        .byte = result.score,
        .line = request.want_line ? result.line : (Line){1, {result.move}},
    };
    if (result.score != SCORE_MATE && result.score != SCORE_MATED)
        return true;
    int plies = measure_mate(thought, &result, depth);
    finding->mate = plies % 2 ? (plies + 1) / 2 : -plies / 2;
    return plies && (!request.want_line || trace_mate(thought, plies, &finding->line));
}

static bool search_depth(Thought *thought, int depth)
{
    MoveList left = thought->choices, book = {1, {thought->book_move}};
    for (int rank = 1; left.count && (rank == 1 || rank <= thought->task->lines); rank++) {
        bool from_book = rank == 1 && thought->book_move;
        Finding finding;
        if (!find_line(thought, from_book ? &book : &left, depth, &finding))
            return false;
        finding.rank = rank;
        finding.byte = from_book ? SCORE_BOOK : finding.byte;
        finding.nodes = thought->nodes;
        thought_report(thought, &finding);
        strike_out(&left, finding_move(&finding));
    }
    return true;
}

// The first depth to show a mate has the shortest; a deeper one might pass over it.
static void deepen(Thought *thought, int last)
{
    const Task *task = thought->task;
    bool mate_ends_it = !task->depth && !task->level && task->lines <= 1;
    for (int depth = 1; depth <= last && search_depth(thought, depth); depth++)
        if ((thought->best->mate && mate_ends_it) || (thought->best->mate > 0 && task->mate) ||
            !thought_may_deepen(thought, LAST_START_PERCENT))
            return;
}

static void go_straight_to(Thought *thought, int depth)
{
    if (depth >= FIRST_WITH_PRELUDE)
        deepen(thought, depth - FREE_GAP);
    if (!search_depth(thought, depth) && !thought->best->depth)
        search_depth(thought, SURE_DEPTH);
}

static void drop_under_promotions(MoveList *list)
{
    int kept = 0;
    for (int i = 0; i < list->count; i++)
        if (MOVE_PROMOTION(list->moves[i]) == NO_PIECE || MOVE_PROMOTION(list->moves[i]) == QUEEN)
            list->moves[kept++] = list->moves[i];
    list->count = kept;
}

void think_in_1978_style(Thought *thought)
{
    const Task *task = thought->task;
    drop_under_promotions(&thought->choices);
    if (task->mate && task->mate * 2 - 1 < thought->depth)
        thought->depth = task->mate * 2 - 1;
    if ((task->depth || task->level) && !task->time.limited && !task->nodes && !task->mate)
        go_straight_to(thought, thought->depth);
    else
        deepen(thought, thought->depth);
}
