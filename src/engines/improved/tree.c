// Alpha-beta over the nodes of Tree.path. Scores fail soft. A node's line is never taken from the
// table, so it is always legal and always leads to the score.
#include "engines/improved/tree.h"

#include "engines/improved/evaluation.h"
#include "engines/improved/pruning.h"
#include "engines/improved/static_exchange.h"
#include "engines/improved/terms.h"

enum {
    NODES_PER_POLL = 1024,
    NEAR_FIFTY_MOVES = FIFTY_MOVES - 20, // the key does not hold the count, which now matters
    FREE_CAPTURE_PLIES = 4,
};

static int search(Tree *tree, ImprovedNode *node, int depth, int alpha, int beta);

// Gives a node whose position is set what it takes to decide whether to search it.
static ImprovedNode *init_node(ImprovedNode *node, Place place, int plies_since_null)
{
    node->in_check = position_in_check(&node->position);
    node->place = place;
    node->plies_since_null = plies_since_null;
    return node;
}

// The node after `move`, or after a null move if that is NO_MOVE.
static ImprovedNode *descend(ImprovedNode *node, Move move)
{
    ImprovedNode *child = node + 1;
    child->position = node->position;
    if (move == NO_MOVE) {
        child->position.side = !node->position.side;
        child->position.en_passant = NO_SQUARE;
    } else {
        position_play(&child->position, move);
    }
    return init_node(child, (Place){node->place.ply + 1, move},
                     move == NO_MOVE ? 0 : node->plies_since_null + 1);
}

// Counts a node, unless it is time to stop.
static bool may_visit(Tree *tree, const ImprovedNode *node)
{
    const SearchHooks *hooks = &tree->hooks;
    if (tree->stopped || tree->nodes == tree->node_limit) {
        tree->stopped = true;
        return false;
    }
    tree->nodes++;
    tree->deepest = greater(tree->deepest, node->place.ply);
    if (tree->nodes % NODES_PER_POLL == 0 && hooks->should_stop)
        tree->stopped = hooks->should_stop(hooks->context, tree->nodes);
    return !tree->stopped;
}

static void drop_unseen_moves(const Tree *tree, ImprovedNode *node, int least)
{
    if (tree->oversight.blindness)
        oversight_drop_unseen(&tree->oversight, &node->position, node->place.ply,
                              node->place.previous, least, &node->picker.list);
}

static void evaluate_node(const Tree *tree, ImprovedNode *node)
{
    node->evaluation = node->in_check ? -INFINITE_SCORE : evaluate(&node->position);
    if ((tree->oversight.misjudgement || tree->oversight.whim) && !node->in_check)
        node->evaluation += oversight_error(&tree->oversight, &node->position);
    node->improving = node->place.ply < 2 || node->evaluation > node[-2].evaluation;
}

static int score_without_moves(const ImprovedNode *node)
{
    return node->in_check ? -MATE + node->place.ply : DRAW;
}

static bool asks_for_short_mate(int alpha, int beta)
{
    return alpha >= MATE - SHORT_MATE_PLIES - 1 || beta <= -MATE + SHORT_MATE_PLIES + 1;
}

static bool is_table_cutoff(const ImprovedNode *node, ImprovedEntryData stored, int depth,
                            int alpha, int beta)
{
    if (stored.depth < depth || beta > alpha + 1 || asks_for_short_mate(alpha, beta) ||
        node->position.quiet_plies >= NEAR_FIFTY_MOVES)
        return false;
    return stored.bound & (stored.score >= beta ? BOUND_LOWER : BOUND_UPPER);
}

static void save_in_table(Tree *tree, const ImprovedNode *node, Move move, int score, int depth,
                          int beta)
{
    Bound bound = score >= beta ? BOUND_LOWER : move != NO_MOVE ? BOUND_EXACT : BOUND_UPPER;
    table_save(&tree->table, node->key, node->place.ply,
               (ImprovedEntryData){move, score, bound, depth});
}

static void extend_line(ImprovedNode *node, Move move)
{
    const Line *rest = &node[1].line;
    node->line.length = 1 + lesser(rest->length, MAX_DEPTH);
    node->line.moves[0] = move;
    for (int i = 1; i < node->line.length; i++)
        node->line.moves[i] = rest->moves[i - 1];
}

// Looking at every leaf would cost too much; these are where a stalemate is likely, or at hand.
static bool is_stalemate_at_leaf(ImprovedNode *node)
{
    if (node->place.ply > 1 && non_pawn_pieces(&node->position, node->position.side))
        return false;
    position_legal_moves(&node->position, &node->picker.list);
    return node->picker.list.count == 0;
}

// After a few plies only recaptures count, and one way out of check, or a board full of queens
// would never come to rest.
static bool is_worth_trying(const ImprovedNode *node, Move move, int depth, int alpha, int best)
{
    bool deep = depth <= -FREE_CAPTURE_PLIES;
    if (node->in_check)
        return !deep || best <= -FARTHEST_MATE;
    if (deep && MOVE_TO(move) != MOVE_TO(node->place.previous))
        return false;
    return !move_order_last_is_bad_capture(&node->picker) && !pruning_delta(node, move, alpha);
}

// At a depth of 0 or less, the side to move may stand pat or capture. In check it must move.
static int quiesce(Tree *tree, ImprovedNode *node, Move table_move, int depth, int alpha, int beta)
{
    MovePicker *picker = &node->picker;
    evaluate_node(tree, node);
    int best = node->evaluation;
    if (node->in_check) {
        position_legal_moves(&node->position, &picker->list);
        best = score_without_moves(node);
    } else if (is_stalemate_at_leaf(node)) {
        return DRAW;
    } else if (best >= beta) {
        return best;
    } else {
        position_forcing_moves(&node->position, &picker->list);
        drop_unseen_moves(tree, node, 0);
    }

    Move best_move = NO_MOVE;
    move_order_score(picker, &tree->history, &node->position, node->place, table_move);
    for (Move move; best < beta && (move = move_order_next(picker)) != NO_MOVE;) {
        if (!is_worth_trying(node, move, depth, alpha, best))
            continue;
        int score = -search(tree, descend(node, move), depth - 1, -beta, -greater(alpha, best));
        if (tree->stopped)
            return DRAW;
        if (score > greater(alpha, best)) {
            best_move = move;
            extend_line(node, move);
        }
        best = greater(best, score);
    }
    if (depth > -FREE_CAPTURE_PLIES)
        save_in_table(tree, node, best_move, best, 0, beta);
    return best;
}

// A move after the first is expected to be worse. That is tested with a null window, and only a
// move that keeps failing high is searched at full depth and with the full window.
static int search_later_move(Tree *tree, ImprovedNode *child, int depth, int reduction, int alpha,
                             int beta)
{
    int score = -search(tree, child, depth - reduction, -alpha - 1, -alpha);
    if (score > alpha && reduction > 0)
        score = -search(tree, child, depth, -alpha - 1, -alpha);
    if (score > alpha && beta > alpha + 1)
        score = -search(tree, child, depth, -beta, -alpha);
    return score;
}

// Searches the moves in the node's picker.
static int search_moves(Tree *tree, ImprovedNode *node, Move table_move, int depth, int alpha,
                        int beta)
{
    MovePicker *picker = &node->picker;
    bool is_pv = beta > alpha + 1;
    bool selective = !asks_for_short_mate(alpha, beta);
    int best = -INFINITE_SCORE;
    Move best_move = NO_MOVE;

    move_order_score(picker, &tree->history, &node->position, node->place, table_move);
    for (Move move; best < beta && (move = move_order_next(picker)) != NO_MOVE;) {
        ImprovedNode *child = descend(node, move);
        bool checks = child->in_check;
        if (selective && node->place.ply > 0 && best > -FARTHEST_MATE &&
            pruning_skips_move(node, move, checks, depth, alpha))
            continue;

        // As in the book, a check earns one more ply; here, any check that gives nothing away.
        int depth_left = depth - 1 + (checks && static_exchange_at_least(&node->position, move, 0));
        int score;
        if (picker->tried == 1) {
            score = -search(tree, child, depth_left, -beta, -alpha);
        } else {
            int reduction =
                selective ? pruning_late_move_reduction(node, move, checks, depth, is_pv) : 0;
            score = search_later_move(tree, child, depth_left, reduction, alpha, beta);
        }
        if (tree->stopped)
            return best;

        best = greater(best, score);
        if (score > alpha) {
            alpha = score;
            best_move = move;
            extend_line(node, move);
        }
    }
    if (best >= beta)
        move_order_note_cutoff(&tree->history, picker, &node->position, node->place, depth);
    // The root may have been given only some of its moves.
    if (node->place.ply > 0)
        save_in_table(tree, node, best_move, best, depth, beta);
    return best;
}

// Whether the node can be taken to reach `beta` without trying any of its moves.
static bool is_cutoff_without_moving(Tree *tree, ImprovedNode *node, int depth, int beta)
{
    if (node->in_check || is_mate(beta))
        return false;
    if (pruning_reverse_futility(node, depth, beta))
        return true;
    if (!pruning_allows_null_move(node, depth, beta))
        return false;
    int depth_left = pruning_null_move_depth(node, depth, beta);
    return -search(tree, descend(node, NO_MOVE), depth_left, -beta, -beta + 1) >= beta;
}

static int search(Tree *tree, ImprovedNode *node, int depth, int alpha, int beta)
{
    int ply = node->place.ply;
    node->line.length = 0;
    node->key = position_key(&node->position);
    if (!may_visit(tree, node) ||
        key_stack_meets_draw(&tree->keys, &node->position, node->key, ply, node->plies_since_null))
        return DRAW;
    if (ply == MAX_PLY)
        return evaluate(&node->position);

    // A nearer mate is already known than any that could come of this position.
    int soonest_win = MATE - ply - 1;
    int soonest_loss = -MATE + ply + (node->in_check ? 0 : 2);
    if (soonest_loss >= beta)
        return soonest_loss;
    if (soonest_win <= alpha)
        return soonest_win;

    ImprovedEntryData stored = table_probe(&tree->table, node->key, ply);
    if (is_table_cutoff(node, stored, depth, alpha, beta))
        return stored.score;
    if (depth <= 0)
        return quiesce(tree, node, stored.move, depth, alpha, beta);

    evaluate_node(tree, node);
    bool is_pv = beta > alpha + 1;
    if (!is_pv && is_cutoff_without_moving(tree, node, depth, beta))
        return beta;

    position_legal_moves(&node->position, &node->picker.list);
    if (node->picker.list.count == 0)
        return score_without_moves(node);
    drop_unseen_moves(tree, node, 1);
    // A deep node that no shallower search found a move for is seldom one that matters.
    if (!is_pv && depth >= 4 && stored.move == NO_MOVE && !is_mate(beta))
        depth--;
    return search_moves(tree, node, stored.move, depth, alpha, beta);
}

void tree_set_root(Tree *tree, const Position *root, const uint64_t *keys, int key_count)
{
    ImprovedNode *node = tree->path;
    node->position = *root;
    evaluate_node(tree, init_node(node, (Place){0, NO_MOVE}, FIFTY_MOVES));
    key_stack_start(&tree->keys, keys, key_count, position_key(root));
    tree->table.search++;
    tree->nodes = 0;
    tree->deepest = 0;
    tree->stopped = false;
}

int tree_search(Tree *tree, const MoveList *moves, Move table_move, int depth, int alpha, int beta,
                Line *line)
{
    ImprovedNode *root = tree->path;
    root->picker.list = *moves;
    root->line.length = 0;
    int score = search_moves(tree, root, table_move, depth, alpha, beta);
    *line = root->line;
    return score;
}
