// The steps that the main search and quiescence both take at a node.
#ifndef ENGINES_IMPROVED_VISIT_H
#define ENGINES_IMPROVED_VISIT_H

#include "engines/improved/evaluation.h"
#include "engines/improved/tree.h"

// The key does not hold the count of moves, which from here on matters.
enum { NEAR_FIFTY_MOVES = FIFTY_MOVES - 20 };

// The node after `move`, or after a null move if that is NO_MOVE.
static inline ImprovedNode *descend(const Tree *tree, ImprovedNode *node, Move move)
{
    ImprovedNode *child = node + 1;
    Position *position = &child->position;
    *position = node->position;
    if (move == NO_MOVE) {
        position->side = !position->side;
        position->en_passant = NO_SQUARE;
    } else {
        position_play(position, move);
    }
    child->key = position_key(position);
    __builtin_prefetch(table_bucket(tree->table, child->key));
    child->ply = node->ply + 1;
    child->plies_since_null = move == NO_MOVE ? 0 : node->plies_since_null + 1;
    child->in_check = checkers_of(position, position->side) != 0;
    child->previous = move;
    return child;
}

INLINE bool asks_for_short_mate(int alpha, int beta)
{
    return alpha >= MATE - SHORT_MATE_PLIES - 1 || beta <= -MATE + SHORT_MATE_PLIES + 1;
}

// Counts the node and looks it up. True if its `score` is then known with no search. A PV node is
// never answered from the table, so its line is always legal and always leads to the score.
INLINE bool is_settled(Tree *tree, ImprovedNode *node, int depth, int alpha, int beta, int *score)
{
    int ply = node->ply;
    node->line.length = 0;
    *score = DRAW;
    if (tree->nodes >= tree->next_poll && !tree->stopped)
        tree->stopped = tree->poll(tree);
    if (tree->stopped)
        return true;
    tree->nodes++;
    tree->deepest = greater(tree->deepest, ply);
    if (key_stack_meets_draw(&tree->keys, &node->position, node->key, ply, node->plies_since_null))
        return true;
    if (ply == MAX_PLY) {
        *score = evaluate(&node->position);
        return true;
    }

    // A nearer mate may be known already than any that could come of this position.
    int soonest_loss = -MATE + ply + (node->in_check ? 0 : 2), soonest_win = MATE - ply - 1;
    if (soonest_loss >= beta || soonest_win <= alpha) {
        *score = soonest_loss >= beta ? soonest_loss : soonest_win;
        return true;
    }

    node->stored = table_probe(tree->table, node->key, ply);
    *score = node->stored.score;
    return node->stored.depth >= depth && beta == alpha + 1 &&
           node->stored.bound & (*score >= beta ? BOUND_LOWER : BOUND_UPPER) &&
           !asks_for_short_mate(alpha, beta) && node->position.quiet_plies < NEAR_FIFTY_MOVES;
}

// Needs the node's `stored`, and leaves the evaluation there for saving.
static inline void evaluate_node(Tree *tree, ImprovedNode *node)
{
    const Position *position = &node->position;
    ImprovedEntryData *stored = &node->stored;
    if (node->in_check) {
        node->evaluation = -INFINITE_SCORE;
        node->improving = false;
        return;
    }
    if (stored->evaluation == -INFINITE_SCORE)
        stored->evaluation = evaluate(position);
    node->evaluation = evaluation_faded(position, stored->evaluation) +
                       history_correction(&tree->history, position);
    if (tree->oversight.misjudgement || tree->oversight.whim)
        node->evaluation += oversight_error(&tree->oversight, position);
    node->improving = node->evaluation > node[-2].evaluation;
}

INLINE bool is_overlooked(const Tree *tree, const ImprovedNode *node, Move move)
{
    return tree->oversight.blindness &&
           oversight_misses(&tree->oversight, &node->position, node->ply, node->previous, move);
}

INLINE Bound bound_of(int score, Move best_move, int beta)
{
    return score >= beta ? BOUND_LOWER : best_move != NO_MOVE ? BOUND_EXACT : BOUND_UPPER;
}

INLINE void save_in_table(const Tree *tree, const ImprovedNode *node, Move move, int score,
                          int depth, int beta)
{
    ImprovedEntryData data = {move, score, node->stored.evaluation, bound_of(score, move, beta),
                              depth};
    table_save(tree->table, node->key, node->ply, data);
}

static inline void extend_line(ImprovedNode *node, Move move)
{
    const Line *rest = &node[1].line;
    node->line.length = 1 + lesser(rest->length, MAX_DEPTH);
    node->line.moves[0] = move;
    for (int i = 1; i < node->line.length; i++)
        node->line.moves[i] = rest->moves[i - 1];
}

#endif
