// Alpha-beta over the nodes of Tree.path: what is tried at a node before its moves are searched in
// full. Scores fail soft.
#include "engines/improved/tree.h"

#include "engines/improved/pruning.h"
#include "engines/improved/quiescence.h"
#include "engines/improved/turn.h"
#include "engines/improved/visit.h"

enum { PROBCUT_DEPTH = 5, PROBCUT_MARGIN = 150, SINGULAR_DEPTH = 6, UNGUIDED_DEPTH = 4 };

// A stored score from this many plies less is still a good guide.
enum { NEARLY_AS_DEEP = 3 };

// ProbCut: a capture that is well above `beta` in a shallow search is taken to be so in a deep one.
static bool has_winning_capture(Tree *tree, ImprovedNode *node, int depth, int beta)
{
    int goal = beta + PROBCUT_MARGIN, shallower = depth - NEARLY_AS_DEEP;
    const ImprovedEntryData *stored = &node->stored;
    if (depth < PROBCUT_DEPTH || is_mate(goal) ||
        (stored->depth >= shallower && stored->score < goal))
        return false;
    MovePicker *picker = &tree->pickers[node->ply];
    move_order_start(picker, &tree->history, node, stored->move, true);
    for (Move move; (move = move_order_next(picker)) != NO_MOVE;) {
        if (!static_exchange_at_least(&node->position, move, goal - node->evaluation) ||
            is_overlooked(tree, node, move))
            continue;
        ImprovedNode *child = descend(tree, node, move);
        if (-quiesce(tree, child, 0, -goal, -goal + 1) >= goal &&
            -search_node(tree, child, shallower - 1, -goal, -goal + 1) >= goal && !tree->stopped) {
            save_in_table(tree, node, move, goal, shallower, goal);
            return true;
        }
    }
    return false;
}

static bool can_afford_to_pass(Tree *tree, ImprovedNode *node, int depth, int beta)
{
    return pruning_allows_null_move(node, depth, beta) &&
           -search_node(tree, descend(tree, node, NO_MOVE),
                        pruning_null_move_depth(node, depth, beta), -beta, -beta + 1) >= beta;
}

// Whether a null window can be answered with `score` and no full search.
static bool is_plain(Tree *tree, ImprovedNode *node, int depth, int beta, int *score)
{
    if (pruning_razors(node, depth, beta - 1) &&
        (*score = quiesce(tree, node, 0, beta - 1, beta)) < beta)
        return true;
    *score = greater(beta, (beta + node->evaluation) / 2);
    return pruning_reverse_futility(node, depth, beta) ||
           can_afford_to_pass(tree, node, depth, beta) ||
           has_winning_capture(tree, node, depth, beta);
}

static bool may_be_singular(const Tree *tree, const ImprovedNode *node, int depth)
{
    const ImprovedEntryData *stored = &node->stored;
    return depth >= SINGULAR_DEPTH && node->ply < 2 * tree->full_depth && stored->move != NO_MOVE &&
           stored->bound & BOUND_LOWER && stored->depth >= depth - NEARLY_AS_DEEP &&
           !is_mate(stored->score);
}

// In a shallow search of the moves other than the stored one.
static bool another_move_reaches(Tree *tree, ImprovedNode *node, int depth, int goal)
{
    node->excluded = node->stored.move;
    int score = search_moves(tree, node, (depth - 1) / 2, goal - 1, goal, false);
    node->excluded = NO_MOVE;
    node->line.length = 0;
    return score >= goal;
}

int search_node(Tree *tree, ImprovedNode *node, int depth, int alpha, int beta)
{
    int score;
    if (depth <= 0)
        return quiesce(tree, node, 0, alpha, beta);
    if (is_settled(tree, node, depth, alpha, beta, &score))
        return score;
    evaluate_node(tree, node);

    bool is_pv = beta > alpha + 1;
    if (!is_pv && !is_mate(beta)) {
        if (!node->in_check && is_plain(tree, node, depth, beta, &score))
            return score;
        // A deep node that no shallower search found a move for is seldom one that matters.
        depth -= depth >= UNGUIDED_DEPTH && node->stored.move == NO_MOVE;
    }

    // A move that is clearly better than all the others is singular. If two reach `beta`, that will
    // do.
    bool is_singular = may_be_singular(tree, node, depth) && !asks_for_short_mate(alpha, beta);
    int goal = node->stored.score - depth;
    if (is_singular && another_move_reaches(tree, node, depth, goal)) {
        if (!is_pv && goal >= beta)
            return goal;
        is_singular = false;
    }
    return search_moves(tree, node, depth, alpha, beta, is_singular);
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
    int score = search_moves(tree, root, depth, alpha, beta, false);
    *line = root->line;
    return score;
}
