// The root: searches one ply deeper each time, around the score of the time before. A verdict is
// replaced only by a move that was searched to the end, so a stop at any node leaves a sound one.
#include "engines/improved/improved.h"

#include "engines/improved/tree.h"

enum { FIRST_NARROW_DEPTH = 4, FIRST_MARGIN = 25 };

struct Improved {
    Tree tree;
    MoveList choices;
    MoveList unranked; // the choices that have no line yet at this depth
    ImprovedResult verdicts[MAX_MOVES];
    Bucket buckets[];
};

size_t improved_size(size_t table_bytes)
{
    return sizeof(Improved) + table_buckets(table_bytes) * sizeof(Bucket);
}

Improved *improved_create(void *memory, size_t table_bytes)
{
    Improved *engine = memory;
    engine->tree.table = (Table){.buckets = engine->buckets, .size = table_buckets(table_bytes)};
    return engine;
}

void improved_forget(Improved *engine)
{
    table_clear(&engine->tree.table);
    __builtin_memset(&engine->tree.experience, 0, sizeof engine->tree.experience);
}

static int index_in(const MoveList *list, Move move)
{
    for (int i = 0; i < list->count; i++) {
        if (list->moves[i] == move)
            return i;
    }
    return -1;
}

static void list_choices(const Position *root, const MoveList *only, MoveList *choices)
{
    position_legal_moves(root, choices);
    int kept = 0;
    for (int i = 0; i < choices->count; i++) {
        if (!only || index_in(only, choices->moves[i]) >= 0)
            choices->moves[kept++] = choices->moves[i];
    }
    choices->count = kept;
}

static int moves_to_mate(int score)
{
    if (!is_mate(score))
        return 0;
    return score > 0 ? (MATE - score + 1) / 2 : -(MATE + score) / 2;
}

static void adopt(ImprovedResult *verdict, const Line *line, int score)
{
    verdict->move = line->moves[0];
    verdict->line = *line;
    verdict->score = score;
    verdict->mate = moves_to_mate(score);
}

// A narrow window is quicker. It is widened on the side where the score falls outside.
static void find_best(Improved *engine, int depth, ImprovedResult *verdict)
{
    Tree *tree = &engine->tree;
    int margin = depth >= FIRST_NARROW_DEPTH ? FIRST_MARGIN : 2 * UNBOUNDED;
    int alpha = greater(verdict->score - margin, -UNBOUNDED);
    int beta = lesser(verdict->score + margin, UNBOUNDED);
    for (;; margin *= 2) {
        Line line;
        int score = tree_search(tree, &engine->unranked, verdict->move, depth, alpha, beta, &line);
        // A score at `beta` comes with no more of a line than its first move.
        if (line.length > 0 && (score < beta || line.moves[0] != verdict->move))
            adopt(verdict, &line, score);
        if (tree->stopped || (score > alpha && score < beta))
            return;
        if (score <= alpha)
            alpha = greater(score - margin, -UNBOUNDED);
        else
            beta = lesser(score + margin, UNBOUNDED);
    }
}

static bool is_short_mate(const ImprovedResult *verdict)
{
    return verdict->score >= MATE - SHORT_MATE_PLIES - 2;
}

// The selective search may have passed over a quicker mate that starts with a quiet move.
static void shorten_mate(Improved *engine, ImprovedResult *verdict)
{
    int plies = MATE - verdict->score - 2;
    if (plies < 1)
        return;
    Line line;
    int score = tree_search(&engine->tree, &engine->unranked, verdict->move, plies,
                            MATE - plies - 1, UNBOUNDED, &line);
    if (line.length > 0)
        adopt(verdict, &line, score);
}

// A later line can come out better than an earlier one, since the table has learnt meanwhile.
static void move_into_place(ImprovedResult *verdicts, int rank)
{
    ImprovedResult verdict = verdicts[rank];
    for (; rank > 0 && verdicts[rank - 1].score < verdict.score; rank--)
        verdicts[rank] = verdicts[rank - 1];
    verdicts[rank] = verdict;
}

static bool search_depth(Improved *engine, int depth, int lines)
{
    MoveList *unranked = &engine->unranked;
    *unranked = engine->choices;
    for (int rank = 0; rank < lines; rank++) {
        ImprovedResult *verdict = &engine->verdicts[rank];
        if (index_in(unranked, verdict->move) < 0)
            verdict->move = NO_MOVE;
        find_best(engine, depth, verdict);
        if (is_short_mate(verdict) && !engine->tree.stopped)
            shorten_mate(engine, verdict);
        if (engine->tree.stopped)
            return false;
        int ranked = index_in(unranked, verdict->move);
        unranked->moves[ranked] = unranked->moves[--unranked->count];
        move_into_place(engine->verdicts, rank);
    }
    return true;
}

static ImprovedResult result_for(const Improved *engine, int rank, int depth)
{
    ImprovedResult result = engine->verdicts[rank];
    result.rank = rank + 1;
    result.depth = depth;
    result.deepest = engine->tree.deepest;
    result.nodes = engine->tree.nodes;
    return result;
}

static bool report_depth(const Improved *engine, const ImprovedRequest *request, int depth,
                         int lines)
{
    for (int rank = 0; rank < lines && request->report; rank++) {
        ImprovedResult result = result_for(engine, rank, depth);
        if (!request->report(request->hooks.context, &result))
            return false;
    }
    return true;
}

// Returns the last depth that it finished.
static int deepen(Improved *engine, const ImprovedRequest *request)
{
    int lines = lesser(greater(request->lines, 1), engine->choices.count);
    int last_depth = lesser(greater(request->depth, 1), MAX_DEPTH);
    Line any_move = {.length = 1, .moves = {engine->choices.moves[0]}};
    for (int rank = 0; rank < lines; rank++)
        adopt(&engine->verdicts[rank], &any_move, DRAW);

    for (int depth = 1;; depth++) {
        if (!search_depth(engine, depth, lines))
            return depth - 1;
        if (!report_depth(engine, request, depth, lines) || depth == last_depth ||
            is_short_mate(&engine->verdicts[lines - 1]))
            return depth;
    }
}

bool improved_search(Improved *engine, const Position *root, const ImprovedRequest *request,
                     ImprovedResult *result)
{
    list_choices(root, request->only, &engine->choices);
    if (engine->choices.count == 0) {
        *result = (ImprovedResult){.score = position_in_check(root) ? -MATE : DRAW, .rank = 1};
        return true;
    }

    Tree *tree = &engine->tree;
    tree_plant(tree, root, request->history, request->history_length);
    tree->hooks = request->hooks;
    tree->node_limit = request->nodes > 0 ? request->nodes : UINT64_MAX;
    *result = result_for(engine, 0, deepen(engine, request));
    return !tree->stopped;
}
