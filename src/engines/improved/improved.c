// Iterative deepening, in an aspiration window around the score of the depth before. A root line is
// replaced only by a move that was searched to the end, so a stop at any node leaves a sound one.
#include "engines/improved/improved.h"

#include "engines/improved/tree.h"

enum { FIRST_ASPIRATION_DEPTH = 4, FIRST_MARGIN = 25, AFRESH_TABLE_BYTES = 1 << 20 };

struct Improved {
    Tree tree;
    MoveList choices;
    MoveList unranked; // the choices that have no line yet at this depth
    ImprovedResult root_lines[MAX_MOVES];
    ImprovedBucket buckets[];
};

size_t improved_size(size_t table_bytes)
{
    return sizeof(Improved) + table_buckets(table_bytes) * sizeof(ImprovedBucket);
}

Improved *improved_create(void *memory, size_t table_bytes)
{
    Improved *engine = memory;
    engine->tree.table =
        (ImprovedTable){.buckets = engine->buckets, .size = table_buckets(table_bytes)};
    return engine;
}

void improved_forget(Improved *engine)
{
    table_clear(&engine->tree.table);
    __builtin_memset(&engine->tree.history, 0, sizeof engine->tree.history);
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

static void set_root_line(ImprovedResult *root_line, const Line *line, int score)
{
    root_line->move = line->moves[0];
    root_line->line = *line;
    root_line->score = score;
    root_line->mate = moves_to_mate(score);
}

// A narrow window is quicker. It is widened on the side where the score falls outside.
static void find_best(Improved *engine, int depth, ImprovedResult *root_line)
{
    Tree *tree = &engine->tree;
    int margin = depth >= FIRST_ASPIRATION_DEPTH ? FIRST_MARGIN : 2 * INFINITE_SCORE;
    int alpha = greater(root_line->score - margin, -INFINITE_SCORE);
    int beta = lesser(root_line->score + margin, INFINITE_SCORE);
    for (;; margin *= 2) {
        Line line;
        int score =
            tree_search(tree, &engine->unranked, root_line->move, depth, alpha, beta, &line);
        // A score at `beta` comes with no more of a line than its first move.
        if (line.length > 0 && (score < beta || line.moves[0] != root_line->move))
            set_root_line(root_line, &line, score);
        if (tree->stopped || (score > alpha && score < beta))
            return;
        if (score <= alpha)
            alpha = greater(score - margin, -INFINITE_SCORE);
        else
            beta = lesser(score + margin, INFINITE_SCORE);
    }
}

static bool is_short_mate(const ImprovedResult *root_line)
{
    return root_line->score >= MATE - SHORT_MATE_PLIES - 2;
}

// The selective search may have passed over a quicker mate that starts with a quiet move.
static void shorten_mate(Improved *engine, ImprovedResult *root_line)
{
    int plies = MATE - root_line->score - 2;
    if (plies < 1)
        return;
    Line line;
    int score = tree_search(&engine->tree, &engine->unranked, root_line->move, plies,
                            MATE - plies - 1, INFINITE_SCORE, &line);
    if (line.length > 0)
        set_root_line(root_line, &line, score);
}

// A later line can come out better than an earlier one, since the table has learnt meanwhile.
static void move_into_place(ImprovedResult *root_lines, int rank)
{
    ImprovedResult root_line = root_lines[rank];
    for (; rank > 0 && root_lines[rank - 1].score < root_line.score; rank--)
        root_lines[rank] = root_lines[rank - 1];
    root_lines[rank] = root_line;
}

static bool search_depth(Improved *engine, int depth, int lines)
{
    MoveList *unranked = &engine->unranked;
    *unranked = engine->choices;
    for (int rank = 0; rank < lines; rank++) {
        ImprovedResult *root_line = &engine->root_lines[rank];
        if (index_in(unranked, root_line->move) < 0)
            root_line->move = NO_MOVE;
        find_best(engine, depth, root_line);
        if (is_short_mate(root_line) && !engine->tree.stopped)
            shorten_mate(engine, root_line);
        if (engine->tree.stopped)
            return false;
        int ranked = index_in(unranked, root_line->move);
        unranked->moves[ranked] = unranked->moves[--unranked->count];
        move_into_place(engine->root_lines, rank);
    }
    return true;
}

static ImprovedResult result_for(const Improved *engine, int rank, int depth)
{
    ImprovedResult result = engine->root_lines[rank];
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
        set_root_line(&engine->root_lines[rank], &any_move, DRAW);

    for (int depth = 1;; depth++) {
        if (!search_depth(engine, depth, lines))
            return depth - 1;
        if (!report_depth(engine, request, depth, lines) || depth == last_depth ||
            is_short_mate(&engine->root_lines[lines - 1]))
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
    uint32_t whole_table = tree->table.size;
    if (request->afresh) {
        if (whole_table > table_buckets(AFRESH_TABLE_BYTES))
            tree->table.size = table_buckets(AFRESH_TABLE_BYTES);
        improved_forget(engine);
    }
    tree->oversight = request->oversight;
    if (tree->oversight.blindness)
        oversight_drop_unseen(&tree->oversight, root, 0, NO_MOVE, 1, &engine->choices);

    tree_set_root(tree, root, request->history, request->history_length);
    tree->hooks = request->hooks;
    tree->node_limit = request->nodes > 0 ? request->nodes : UINT64_MAX;
    *result = result_for(engine, 0, deepen(engine, request));

    if (request->afresh)
        improved_forget(engine);
    tree->table.size = whole_table;
    return !tree->stopped;
}
