#include "engines/improved/turn.h"

#include "engines/improved/pruning.h"
#include "engines/improved/visit.h"

enum { MOST_REMEMBERED = 32 };

typedef struct {
    Tree *tree;
    ImprovedNode *node;
    MovePicker *picker;
    int depth, alpha, beta;
    bool is_pv, is_selective, is_singular;

    int seen; // the moves so far, pruned ones included
    int best;
    Move best_move;
    int tried_count;
    Move *tried; // those that were searched; the latest is always last
} Turn;

static bool is_to_be_seen(const Turn *turn, Move move)
{
    const ImprovedNode *node = turn->node;
    if (node->ply == 0)
        return move_list_has(turn->tree->root_moves, move);
    return move != node->excluded && !is_overlooked(turn->tree, node, move);
}

// Until a move has escaped mate, pruning the others could make one up.
static bool is_pruned(const Turn *turn, Move move)
{
    const ImprovedNode *node = turn->node;
    MovePicker *picker = turn->picker;
    if (!turn->is_selective || node->ply == 0 || turn->best <= -FARTHEST_MATE || node->in_check ||
        !non_pawn_pieces(&node->position, node->position.side))
        return false;
    if (pruning_ends_quiet_moves(node, turn->seen, turn->depth, turn->alpha)) {
        move_order_skip_quiet_moves(picker);
        if (picker->stage == STAGE_QUIET_MOVES && !gives_direct_check(&node->position, move))
            return true;
    }
    return pruning_skips_move(picker, move, turn->seen, turn->depth);
}

// A move after the first is expected to be worse. That is tested with a null window, and only a
// move that keeps failing high is searched at full depth and with the full window.
static int search_later_move(const Turn *turn, ImprovedNode *child, int depth, int reduction)
{
    Tree *tree = turn->tree;
    int alpha = turn->alpha;
    int score = -search_node(tree, child, depth - reduction, -alpha - 1, -alpha);
    if (score > alpha && reduction > 0)
        score = -search_node(tree, child, depth, -alpha - 1, -alpha);
    if (score > alpha && turn->is_pv)
        score = -search_node(tree, child, depth, -turn->beta, -alpha);
    return score;
}

static int search_move(const Turn *turn, Move move)
{
    ImprovedNode *node = turn->node, *child = descend(turn->tree, node, move);
    // As in the book, a check earns one more ply; here, any check that gives nothing away.
    bool extends = (turn->is_singular && move == node->stored.move) ||
                   (child->in_check && static_exchange_at_least(&node->position, move, 0));
    int depth = turn->depth - 1 + extends;
    if (turn->tried_count == 0)
        return -search_node(turn->tree, child, depth, -turn->beta, -turn->alpha);
    int reduction = turn->is_selective ? pruning_reduction(turn->picker, move, turn->seen,
                                                           turn->depth, turn->is_pv)
                                       : 0;
    return search_later_move(turn, child, depth, reduction);
}

static void try_move(Turn *turn, Move move)
{
    Tree *tree = turn->tree;
    uint64_t nodes_before = tree->nodes;
    int score = search_move(turn, move);
    if (tree->stopped)
        return;
    turn->tried_count = lesser(turn->tried_count + 1, MOST_REMEMBERED);
    turn->tried[turn->tried_count - 1] = move;
    turn->best = greater(turn->best, score);
    if (score <= turn->alpha)
        return;
    turn->alpha = score;
    turn->best_move = move;
    extend_line(turn->node, move);
    if (turn->node->ply == 0)
        tree->best_move_nodes = tree->nodes - nodes_before;
}

static void learn_from(const Turn *turn)
{
    ImprovedNode *node = turn->node;
    History *history = &turn->tree->history;
    if (turn->best >= turn->beta)
        history_note_cutoff(history, node, turn->tried, turn->tried_count, turn->depth);
    // These have had only some of their moves.
    if (node->ply == 0 || node->excluded != NO_MOVE)
        return;
    save_in_table(turn->tree, node, turn->best_move, turn->best, turn->depth, turn->beta);

    int error = turn->best - node->evaluation;
    bool is_proved =
        bound_of(turn->best, turn->best_move, turn->beta) & (error > 0 ? BOUND_LOWER : BOUND_UPPER);
    if (is_proved && !node->in_check && !is_mate(turn->best) &&
        (turn->best_move == NO_MOVE || is_quiet(&node->position, turn->best_move)))
        history_note_error(history, &node->position, error, turn->depth);
}

int search_moves(Tree *tree, ImprovedNode *node, int depth, int alpha, int beta, bool is_singular)
{
    Move tried[MOST_REMEMBERED];
    Turn turn = {
        .tree = tree,
        .node = node,
        .picker = &tree->pickers[node->ply],
        .depth = depth,
        .alpha = alpha,
        .beta = beta,
        .is_pv = beta > alpha + 1,
        .is_selective = !asks_for_short_mate(alpha, beta),
        .is_singular = is_singular,
        .best = -INFINITE_SCORE,
        .tried = tried,
    };
    bool can_move = false;
    node[1].killers[0] = node[1].killers[1] = NO_MOVE;
    move_order_start(turn.picker, &tree->history, node, node->stored.move, false);
    for (Move move; turn.best < beta && (move = move_order_next(turn.picker)) != NO_MOVE;) {
        can_move = true;
        if (!is_to_be_seen(&turn, move))
            continue;
        turn.seen++;
        if (!is_pruned(&turn, move))
            try_move(&turn, move);
        if (tree->stopped)
            return turn.best;
    }
    if (!can_move)
        return node->in_check ? -MATE + node->ply : DRAW;
    if (turn.tried_count == 0)
        return node->excluded != NO_MOVE ? alpha : node->evaluation;
    learn_from(&turn);
    return turn.best;
}
