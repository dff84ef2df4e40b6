// Alpha-beta over the nodes of Tree.path. Scores fail soft.
#include "engines/improved/tree.h"

#include "engines/improved/pruning.h"
#include "engines/improved/quiescence.h"
#include "engines/improved/visit.h"

enum { MOST_REMEMBERED = 48, SINGULAR_DEPTH = 6, PROBCUT_DEPTH = 5, PROBCUT_MARGIN = 150 };

// The search of one node's moves.
typedef struct {
    Tree *tree;
    ImprovedNode *node;
    MovePicker *picker;
    int depth, alpha, beta;
    bool is_pv, is_selective;
    int table_move_extension;

    int seen; // legal moves so far
    int best;
    Move best_move;
    int tried_count;
    Move tried[MOST_REMEMBERED];
} Turn;

static int search(Tree *tree, ImprovedNode *node, int depth, int alpha, int beta,
                  bool expects_cutoff);

static bool is_to_be_searched(const Turn *turn, Move move)
{
    const ImprovedNode *node = turn->node;
    if (node->ply == 0)
        return move_list_has(turn->tree->root_moves, move);
    return move != node->excluded && !is_overlooked(turn->tree, node, move);
}

static bool is_pruned(Turn *turn, Move move, int history)
{
    const ImprovedNode *node = turn->node;
    if (!turn->is_selective || node->ply == 0 || turn->best <= -FARTHEST_MATE || node->in_check ||
        !non_pawn_pieces(&node->position, node->position.side))
        return false;
    int reduced_depth =
        greater(turn->depth - pruning_late_move_parts(turn->depth, turn->seen) / PLY, 0);
    if (pruning_ends_quiet_moves(node, turn->seen, turn->depth, reduced_depth, turn->alpha)) {
        if (!IDEA(31)) turn->picker->wants_quiet_moves = false;
        if (turn->picker->stage == STAGE_QUIET_MOVES) {
            const Position *p = &node->position; int kind = kind_at(p, MOVE_FROM(move)), king = king_square(p, !p->side);
            if (!IDEA(31) || !((kind == PAWN ? OUTLOOKS.pawn[!p->side][king] : piece_attacks(kind, king, occupied_squares(p))) & BIT(MOVE_TO(move))))
            return true;
        }
    }
    return pruning_skips_move(turn->picker, move, history, turn->depth, reduced_depth);
}

// A move after the first is expected to be worse. That is tested with a null window, and only a
// move that keeps failing high is searched at full depth and with the full window.
static int search_later_move(const Turn *turn, ImprovedNode *child, int depth, int reduction)
{
    Tree *tree = turn->tree;
    int alpha = turn->alpha;
    bool expects_cutoff = !turn->node->expects_cutoff;
    int score = -search(tree, child, depth - reduction, -alpha - 1, -alpha,
                        expects_cutoff || reduction > 0);
    if (score > alpha && reduction > 0) {
        if (IDEA(15) && !turn->is_pv)
            depth += (score > turn->best + 50) - (score < turn->best + 8);
        score = -search(tree, child, depth, -alpha - 1, -alpha, expects_cutoff);
    }
    if (score > alpha && turn->is_pv)
        score = -search(tree, child, depth, -turn->beta, -alpha, false);
    return score;
}

static int search_move(const Turn *turn, Move move, int history)
{
    ImprovedNode *node = turn->node, *child = descend(turn->tree, node, move);
    int depth = turn->depth - 1;
    // As in the book, a check earns one more ply; here, any check that gives nothing away.
    if (move == turn->picker->table_move && turn->table_move_extension)
        depth += turn->table_move_extension;
    else if (IDEA(16))
        depth += child->in_check && static_exchange_at_least(&node->position, move, 0);

    if (turn->tried_count == 0)
        return -search(turn->tree, child, depth, -turn->beta, -turn->alpha,
                       !turn->is_pv && !node->expects_cutoff);
    int reduction = turn->is_selective ? pruning_reduction(turn->picker, turn->seen, history,
                                                           turn->depth, turn->is_pv)
                                       : 0;
    return search_later_move(turn, child, depth, reduction);
}

static void note_score(Turn *turn, Move move, int score)
{
    turn->tried_count = lesser(turn->tried_count + 1, MOST_REMEMBERED);
    turn->tried[turn->tried_count - 1] = move;
    turn->best = greater(turn->best, score);
    if (score > turn->alpha) {
        turn->alpha = score;
        turn->best_move = move;
        extend_line(turn->node, move);
    }
}

static void learn_from(const Turn *turn)
{
    ImprovedNode *node = turn->node;
    History *history = &turn->tree->history;
    if (turn->best >= turn->beta)
        history_note_cutoff(history, node, turn->tried, turn->tried_count, turn->depth);
    if (IDEA(34) && turn->best >= turn->beta && !turn->is_pv && turn->best > turn->beta + 70)
        history_note_cutoff(history, node, turn->tried + turn->tried_count - 1, 1, 1);
    // These have had only some of their moves.
    if (node->ply == 0 || node->excluded != NO_MOVE)
        return;
    save_in_table(turn->tree, node, turn->best_move, turn->best, turn->depth, turn->beta);

    int error = turn->best - node->evaluation;
    if (!node->in_check && !is_mate(turn->best) &&
        (turn->best_move == NO_MOVE || is_quiet(&node->position, turn->best_move)) &&
        bound_of(turn->best, turn->best_move, turn->beta) & (error > 0 ? BOUND_LOWER : BOUND_UPPER))
        history_note_error(history, &node->position, error, turn->depth);
}

static int search_moves(Tree *tree, ImprovedNode *node, int depth, int alpha, int beta,
                        int table_move_extension)
{
    Turn turn;
    turn.tree = tree;
    turn.node = node;
    turn.picker = &tree->pickers[node->ply];
    turn.depth = depth;
    turn.alpha = alpha;
    turn.beta = beta;
    turn.is_pv = beta > alpha + 1;
    turn.is_selective = !asks_for_short_mate(alpha, beta);
    turn.table_move_extension = table_move_extension;
    turn.seen = turn.tried_count = 0;
    turn.best = -INFINITE_SCORE;
    turn.best_move = NO_MOVE;

    bool can_move = false;
    node[1].killers[0] = node[1].killers[1] = NO_MOVE;
    move_order_start(turn.picker, &tree->history, node, node->stored.move, false);
    for (Move move; turn.best < beta && (move = move_order_next(turn.picker)) != NO_MOVE;) {
        can_move = true;
        if (!is_to_be_searched(&turn, move))
            continue;
        turn.seen++;
        int history = turn.picker->stage == STAGE_QUIET_MOVES
                          ? history_of_quiet(&tree->history, node, move)
                          : 0;
        if (is_pruned(&turn, move, history))
            continue;
        uint64_t nodes_before = tree->nodes;
        int score = search_move(&turn, move, history);
        if (tree->stopped)
            return turn.best;
        if (node->ply == 0 && score > turn.alpha)
            tree->best_move_nodes = tree->nodes - nodes_before;
        note_score(&turn, move, score);
    }
    if (!can_move)
        return node->in_check ? -MATE + node->ply : DRAW;
    if (turn.tried_count == 0)
        return node->excluded != NO_MOVE ? alpha : node->evaluation;
    learn_from(&turn);
    return turn.best;
}

// ProbCut: a capture that is well above `beta` in a shallow search is taken to be so in a deep one.
static bool has_winning_capture(Tree *tree, ImprovedNode *node, int depth, int beta)
{
    int goal = beta + PROBCUT_MARGIN;
    const ImprovedEntryData *stored = &node->stored;
    if (!IDEA(17) || depth < PROBCUT_DEPTH || is_mate(goal) ||
        (stored->depth >= depth - 3 && stored->score < goal))
        return false;
    MovePicker *picker = &tree->pickers[node->ply];
    move_order_start(picker, &tree->history, node, stored->move, true);
    for (Move move; (move = move_order_next(picker)) != NO_MOVE;) {
        if (!static_exchange_at_least(&node->position, move, goal - node->evaluation) ||
            is_overlooked(tree, node, move))
            continue;
        ImprovedNode *child = descend(tree, node, move);
        if (-quiesce(tree, child, 0, -goal, -goal + 1) >= goal &&
            -search(tree, child, depth - 4, -goal, -goal + 1, !node->expects_cutoff) >= goal &&
            !tree->stopped) {
            save_in_table(tree, node, move, goal, depth - 3, goal);
            return true;
        }
    }
    return false;
}

// Whether the node can be taken to reach `beta` without a full search.
static bool is_early_cutoff(Tree *tree, ImprovedNode *node, int depth, int beta)
{
    if (pruning_reverse_futility(node, depth, beta))
        return true;
    if (pruning_allows_null_move(node, depth, beta) &&
        -search(tree, descend(tree, node, NO_MOVE), pruning_null_move_depth(node, depth, beta),
                -beta, -beta + 1, !node->expects_cutoff) >= beta)
        return true;
    return has_winning_capture(tree, node, depth, beta);
}

static bool may_be_singular(const Tree *tree, const ImprovedNode *node, int depth)
{
    const ImprovedEntryData *stored = &node->stored;
    return IDEA(18) && depth >= SINGULAR_DEPTH && node->ply < 2 * tree->full_depth &&
           stored->move != NO_MOVE && stored->bound & BOUND_LOWER && stored->depth >= depth - 3 &&
           !is_mate(stored->score);
}

// The best that the moves other than the table's can do in a shallow search, as a bound at `goal`.
static int search_other_moves(Tree *tree, ImprovedNode *node, int depth, int goal)
{
    node->excluded = node->stored.move;
    int score = search_moves(tree, node, (depth - 1) / 2, goal - 1, goal, 0);
    node->excluded = NO_MOVE;
    node->line.length = 0;
    return score;
}

static int search(Tree *tree, ImprovedNode *node, int depth, int alpha, int beta,
                  bool expects_cutoff)
{
    int score;
    if (depth <= 0)
        return quiesce(tree, node, 0, alpha, beta);
    if (is_settled(tree, node, depth, alpha, beta, &score))
        return score;
    node->expects_cutoff = expects_cutoff;
    evaluate_node(tree, node);

    bool is_pv = beta > alpha + 1;
    if (!is_pv && !is_mate(beta)) {
        if (!node->in_check && pruning_razors(node, depth, alpha) &&
            (score = quiesce(tree, node, 0, alpha, beta)) <= alpha)
            return score;
        if (!node->in_check && is_early_cutoff(tree, node, depth, beta))
            return IDEA(19) ? greater(beta, (beta + node->estimate) / 2) : beta;
        // A deep node that no shallower search found a move for is seldom one that matters.
        depth -= depth >= 4 && node->stored.move == NO_MOVE;
    }

    // A move that is much better than all the others is singular, and is searched deeper.
    int extension = 0;
    if (may_be_singular(tree, node, depth) && !asks_for_short_mate(alpha, beta)) {
        int goal = node->stored.score - depth;
        score = search_other_moves(tree, node, depth, goal);
        if (score < goal)
            extension = 1 + (IDEA(20) && !is_pv && score < goal - 20);
        else if (!is_pv && goal >= beta)
            return goal;
        else if (IDEA(20) && !is_pv && (node->stored.score >= beta || expects_cutoff))
            extension = -1;
    }
    return search_moves(tree, node, depth, alpha, beta, extension);
}

void tree_set_root(Tree *tree, const Position *root, const uint64_t *keys, int key_count)
{
    for (int i = 0; i < NODES_BEFORE_ROOT; i++)
        tree->path[i].evaluation = -INFINITE_SCORE;
    ImprovedNode *node = &tree->path[NODES_BEFORE_ROOT];
    *node = (ImprovedNode){
        .position = *root,
        .key = position_key(root),
        .plies_since_null = FIFTY_MOVES,
        .in_check = position_in_check(root),
        .stored.evaluation = -INFINITE_SCORE,
    };
    evaluate_node(tree, node);
    key_stack_start(&tree->keys, keys, key_count, node->key);
    tree->nodes = tree->next_poll = 0;
    tree->deepest = 0;
    tree->stopped = false;
}

int tree_search(Tree *tree, const MoveList *moves, Move first_move, int depth, int alpha, int beta,
                Line *line)
{
    ImprovedNode *root = &tree->path[NODES_BEFORE_ROOT];
    tree->root_moves = moves;
    tree->full_depth = depth;
    root->stored.move = first_move;
    root->line.length = 0;
    int score = search_moves(tree, root, depth, alpha, beta, 0);
    *line = root->line;
    return score;
}
