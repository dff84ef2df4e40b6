// Alpha-beta over the nodes of Tree.path. Scores fail soft. A node's line is never taken from the
// table, so it is always legal and always leads to the score.
#include "engines/improved/tree.h"

#include "engines/improved/judgement.h"
#include "engines/improved/selection.h"
#include "engines/improved/terms.h"
#include "engines/improved/trade.h"

enum {
    NODES_PER_POLL = 1024,
    NEAR_FIFTY_MOVES = FIFTY_MOVES - 20, // the key does not hold the count, which now matters
    FREE_CAPTURE_PLIES = 4,
};

static int search(Tree *tree, Node *node, int depth, int alpha, int beta);

// Gives a node whose position is set what it takes to decide whether to search it.
static Node *settle(Node *node, Place place, int real_plies)
{
    node->in_check = position_in_check(&node->position);
    node->place = place;
    node->real_plies = real_plies;
    return node;
}

// The node after `move`, or after a pass if that is NO_MOVE.
static Node *descend(Node *node, Move move)
{
    Node *child = node + 1;
    child->position = node->position;
    if (move == NO_MOVE) {
        child->position.side = !node->position.side;
        child->position.en_passant = NO_SQUARE;
    } else {
        position_play(&child->position, move);
    }
    return settle(child, (Place){node->place.ply + 1, move},
                  move == NO_MOVE ? 0 : node->real_plies + 1);
}

// Counts a node, unless it is time to stop.
static bool may_visit(Tree *tree, const Node *node)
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

static void judge(Node *node)
{
    node->judgement = node->in_check ? -UNBOUNDED : judgement_of(&node->position);
    node->improving = node->place.ply < 2 || node->judgement > node[-2].judgement;
}

static int score_without_moves(const Node *node)
{
    return node->in_check ? -MATE + node->place.ply : DRAW;
}

static bool asks_for_short_mate(int alpha, int beta)
{
    return alpha >= MATE - SHORT_MATE_PLIES - 1 || beta <= -MATE + SHORT_MATE_PLIES + 1;
}

static bool finding_settles(const Node *node, Finding finding, int depth, int alpha, int beta)
{
    if (finding.depth < depth || beta > alpha + 1 || asks_for_short_mate(alpha, beta) ||
        node->position.quiet_plies >= NEAR_FIFTY_MOVES)
        return false;
    return finding.bound & (finding.score >= beta ? BOUND_AT_LEAST : BOUND_AT_MOST);
}

static void keep_finding(Tree *tree, const Node *node, Move move, int score, int depth, int beta)
{
    Bound bound = score >= beta ? BOUND_AT_LEAST : move != NO_MOVE ? BOUND_EXACT : BOUND_AT_MOST;
    table_keep(&tree->table, node->key, node->place.ply, (Finding){move, score, bound, depth});
}

static void extend_line(Node *node, Move move)
{
    const Line *rest = &node[1].line;
    node->line.length = 1 + lesser(rest->length, MAX_DEPTH);
    node->line.moves[0] = move;
    for (int i = 1; i < node->line.length; i++)
        node->line.moves[i] = rest->moves[i - 1];
}

// Looking at every leaf would cost too much; these are where a stalemate is likely, or at hand.
static bool is_stalemate_at_leaf(Node *node)
{
    if (node->place.ply > 1 && officers(&node->position, node->position.side))
        return false;
    position_legal_moves(&node->position, &node->queue.list);
    return node->queue.list.count == 0;
}

// After a few plies only recaptures count, and one way out of check, or a board full of queens
// would never come to rest.
static bool is_worth_trying(const Node *node, Move move, int depth, int alpha, int best)
{
    bool deep = depth <= -FREE_CAPTURE_PLIES;
    if (node->in_check)
        return !deep || best <= -FARTHEST_MATE;
    if (deep && MOVE_TO(move) != MOVE_TO(node->place.previous))
        return false;
    return !order_gave_afterthought(&node->queue) && !selection_is_too_little(node, move, alpha);
}

// At a depth of 0 or less, the side to move may rest on the judgement or capture. In check it must
// move.
static int quiesce(Tree *tree, Node *node, Move favourite, int depth, int alpha, int beta)
{
    Queue *queue = &node->queue;
    judge(node);
    int best = node->judgement;
    if (node->in_check) {
        position_legal_moves(&node->position, &queue->list);
        best = score_without_moves(node);
    } else if (is_stalemate_at_leaf(node)) {
        return DRAW;
    } else if (best >= beta) {
        return best;
    } else {
        position_forcing_moves(&node->position, &queue->list);
    }

    Move best_move = NO_MOVE;
    order_rank(queue, &tree->experience, &node->position, node->place, favourite);
    for (Move move; best < beta && (move = order_next(queue)) != NO_MOVE;) {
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
        keep_finding(tree, node, best_move, best, 0, beta);
    return best;
}

// A move after the first is expected to be worse. That is tested cheaply, and only a move that
// keeps passing the test is searched at full depth and with the window open.
static int search_later_move(Tree *tree, Node *child, int depth, int reduction, int alpha, int beta)
{
    int score = -search(tree, child, depth - reduction, -alpha - 1, -alpha);
    if (score > alpha && reduction > 0)
        score = -search(tree, child, depth, -alpha - 1, -alpha);
    if (score > alpha && beta > alpha + 1)
        score = -search(tree, child, depth, -beta, -alpha);
    return score;
}

// Searches the moves in the node's queue.
static int search_moves(Tree *tree, Node *node, Move favourite, int depth, int alpha, int beta)
{
    Queue *queue = &node->queue;
    bool open_window = beta > alpha + 1;
    bool selective = !asks_for_short_mate(alpha, beta);
    int best = -UNBOUNDED;
    Move best_move = NO_MOVE;

    order_rank(queue, &tree->experience, &node->position, node->place, favourite);
    for (Move move; best < beta && (move = order_next(queue)) != NO_MOVE;) {
        Node *child = descend(node, move);
        bool checks = child->in_check;
        if (selective && node->place.ply > 0 && best > -FARTHEST_MATE &&
            selection_skips(node, move, checks, depth, alpha))
            continue;

        // As in the book, a check earns one more ply; here, any check that gives nothing away.
        int depth_left = depth - 1 + (checks && trade_nets(&node->position, move, 0));
        int score;
        if (queue->tried == 1) {
            score = -search(tree, child, depth_left, -beta, -alpha);
        } else {
            int cut = selective ? selection_reduction(node, move, checks, depth, open_window) : 0;
            score = search_later_move(tree, child, depth_left, cut, alpha, beta);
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
        order_learn(&tree->experience, queue, &node->position, node->place, depth);
    // The root may have been given only some of its moves.
    if (node->place.ply > 0)
        keep_finding(tree, node, best_move, best, depth, beta);
    return best;
}

// Whether the node can be taken to reach `beta` without trying any of its moves.
static bool holds_without_moving(Tree *tree, Node *node, int depth, int beta)
{
    if (node->in_check || is_mate(beta))
        return false;
    if (selection_is_safely_ahead(node, depth, beta))
        return true;
    if (!selection_may_pass(node, depth, beta))
        return false;
    int depth_left = selection_depth_after_pass(node, depth, beta);
    return -search(tree, descend(node, NO_MOVE), depth_left, -beta, -beta + 1) >= beta;
}

static int search(Tree *tree, Node *node, int depth, int alpha, int beta)
{
    int ply = node->place.ply;
    node->line.length = 0;
    node->key = position_key(&node->position);
    if (!may_visit(tree, node) ||
        trail_meets_draw(&tree->trail, &node->position, node->key, ply, node->real_plies))
        return DRAW;
    if (ply == MAX_PLY)
        return judgement_of(&node->position);

    // A nearer mate is already known than any that could come of this position.
    int soonest_win = MATE - ply - 1;
    int soonest_loss = -MATE + ply + (node->in_check ? 0 : 2);
    if (soonest_loss >= beta)
        return soonest_loss;
    if (soonest_win <= alpha)
        return soonest_win;

    Finding finding = table_find(&tree->table, node->key, ply);
    if (finding_settles(node, finding, depth, alpha, beta))
        return finding.score;
    if (depth <= 0)
        return quiesce(tree, node, finding.move, depth, alpha, beta);

    judge(node);
    bool open_window = beta > alpha + 1;
    if (!open_window && holds_without_moving(tree, node, depth, beta))
        return beta;

    position_legal_moves(&node->position, &node->queue.list);
    if (node->queue.list.count == 0)
        return score_without_moves(node);
    // A deep node that no shallower search found a move for is seldom one that matters.
    if (!open_window && depth >= 4 && finding.move == NO_MOVE && !is_mate(beta))
        depth--;
    return search_moves(tree, node, finding.move, depth, alpha, beta);
}

void tree_plant(Tree *tree, const Position *root, const uint64_t *history, int history_length)
{
    Node *node = tree->path;
    node->position = *root;
    judge(settle(node, (Place){0, NO_MOVE}, FIFTY_MOVES));
    trail_start(&tree->trail, history, history_length, position_key(root));
    tree->table.search++;
    tree->nodes = 0;
    tree->deepest = 0;
    tree->stopped = false;
}

int tree_search(Tree *tree, const MoveList *moves, Move favourite, int depth, int alpha, int beta,
                Line *line)
{
    Node *root = tree->path;
    root->queue.list = *moves;
    root->line.length = 0;
    int score = search_moves(tree, root, favourite, depth, alpha, beta);
    *line = root->line;
    return score;
}
