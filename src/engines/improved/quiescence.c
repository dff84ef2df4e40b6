// The side to move may stand pat or capture. In check it must move.
#include "engines/improved/quiescence.h"

#include "engines/improved/pruning.h"
#include "engines/improved/visit.h"

enum { FREE_CAPTURE_PLIES = 4 };

// Looking at every leaf would cost too much; these are where a stalemate is likely, or at hand.
static bool is_stalemate(const ImprovedNode *node, MoveList *scratch)
{
    if (node->ply > 1 && non_pawn_pieces(&node->position, node->position.side))
        return false;
    position_legal_moves(&node->position, scratch);
    return scratch->count == 0;
}

// After a few plies only recaptures count, or a board full of queens would never come to rest.
static bool is_worth_trying(const Tree *tree, const ImprovedNode *node, Move move, int plies,
                            int alpha)
{
    if (plies >= FREE_CAPTURE_PLIES && MOVE_TO(move) != MOVE_TO(node->previous))
        return false;
    return !pruning_delta(node, move, alpha) && !is_overlooked(tree, node, move);
}

int quiesce(Tree *tree, ImprovedNode *node, int plies, int alpha, int beta)
{
    int best;
    if (is_settled(tree, node, 0, alpha, beta, &best))
        return best;
    MovePicker *picker = &tree->pickers[node->ply];
    if (!node->in_check && is_stalemate(node, &picker->list))
        return DRAW;
    evaluate_node(tree, node);
    best = node->in_check ? -MATE + node->ply : node->evaluation;

    Move best_move = NO_MOVE;
    if (best < beta)
        move_order_start(picker, &tree->history, node, node->stored.move, !node->in_check);
    for (Move move; best < beta && (move = move_order_next(picker)) != NO_MOVE;) {
        if (!node->in_check && !is_worth_trying(tree, node, move, plies, alpha))
            continue;
        int score =
            -quiesce(tree, descend(tree, node, move), plies + 1, -beta, -greater(alpha, best));
        if (tree->stopped)
            return DRAW;
        if (score > greater(alpha, best)) {
            best_move = move;
            extend_line(node, move);
        }
        best = greater(best, score);
        // So late, it is enough to know that it is no mate.
        if (node->in_check && plies >= FREE_CAPTURE_PLIES && !is_mate(best))
            break;
    }
    if (plies < FREE_CAPTURE_PLIES)
        save_in_table(tree, node, best_move, best, 0, beta);
    return best;
}
