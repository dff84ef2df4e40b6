#include "engines/improved/deepening.h"

enum { FIRST_ASPIRATION_DEPTH = 4, FIRST_MARGIN = 14, FIRST_TELLING_DEPTH = 5 };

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
static void find_best(Deepening *deepening, int depth, ImprovedResult *root_line)
{
    Tree *tree = &deepening->tree;
    int margin = depth >= FIRST_ASPIRATION_DEPTH ? FIRST_MARGIN : 2 * INFINITE_SCORE;
    int alpha = greater(root_line->score - margin, -INFINITE_SCORE);
    int beta = lesser(root_line->score + margin, INFINITE_SCORE);
    for (;; margin *= 2) {
        Line line;
        uint64_t nodes_before = tree->nodes;
        int score =
            tree_search(tree, &deepening->unranked, root_line->move, depth, alpha, beta, &line);
        if (root_line == deepening->root_lines)
            deepening->best_share =
                (int)(100 * tree->best_move_nodes / (tree->nodes - nodes_before + 1));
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
static void shorten_mate(Deepening *deepening, ImprovedResult *root_line)
{
    int plies = MATE - root_line->score - 2;
    if (plies < 1)
        return;
    Line line;
    int score = tree_search(&deepening->tree, &deepening->unranked, root_line->move, plies,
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

// A best move deserves more time if its rivals were hard to refute, if it is new, or if its score
// fell.
static void judge_difficulty(Deepening *deepening, int depth, Move last_move, int last_score)
{
    const ImprovedResult *best = deepening->root_lines;
    deepening->steady_depths = best->move == last_move ? deepening->steady_depths + 1 : 0;
    int by_rivals = 165 - deepening->best_share;
    int by_changes =
        130 - 7 * lesser(deepening->steady_depths, 7) + clamp(last_score - best->score, 0, 40);
    deepening->difficulty = depth < FIRST_TELLING_DEPTH ? 100 : by_rivals * by_changes / 100;
}

bool deepening_search(Deepening *deepening, int depth)
{
    Move last_move = deepening->root_lines->move;
    int last_score = deepening->root_lines->score;
    MoveList *unranked = &deepening->unranked;
    *unranked = *deepening->choices;
    for (int rank = 0; rank < deepening->lines; rank++) {
        ImprovedResult *root_line = &deepening->root_lines[rank];
        if (!move_list_has(unranked, root_line->move))
            root_line->move = NO_MOVE;
        find_best(deepening, depth, root_line);
        if (is_short_mate(root_line) && !deepening->tree.stopped)
            shorten_mate(deepening, root_line);
        if (deepening->tree.stopped)
            return false;
        move_list_remove(unranked, root_line->move);
        move_into_place(deepening->root_lines, rank);
    }
    judge_difficulty(deepening, depth, last_move, last_score);
    return true;
}

void deepening_start(Deepening *deepening, const MoveList *choices, int lines)
{
    deepening->choices = choices;
    deepening->lines = lines;
    deepening->steady_depths = 0;
    Line any_move = {.length = 1, .moves = {choices->moves[0]}};
    for (int rank = 0; rank < lines; rank++)
        set_root_line(&deepening->root_lines[rank], &any_move, DRAW);
}

bool deepening_is_over(const Deepening *deepening)
{
    return is_short_mate(&deepening->root_lines[deepening->lines - 1]);
}
