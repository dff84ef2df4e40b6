// Pruning and reductions: which lines are cut short, and by how much. Every rule here saves much
// time and is now and then wrong; none of them can make up a mate that is not there. Margins are in
// centipawns and grow with the depth left.
#ifndef ENGINES_IMPROVED_PRUNING_H
#define ENGINES_IMPROVED_PRUNING_H

#include "engines/improved/move_order.h"
#include "engines/improved/static_exchange.h"

enum { SHALLOW = 8 }; // the most plies left at which anything is dropped unsearched

// The side to move is so far above `beta` that the plies left will not bring it down.
INLINE bool pruning_reverse_futility(const ImprovedNode *node, int depth, int beta)
{
    return depth <= SHALLOW &&
           node->estimate - (IDEA(4) ? 60 : 85) * (depth - node->improving) >= beta;
}

// It is so far below `alpha` that only a capture is likely to help.
INLINE bool pruning_razors(const ImprovedNode *node, int depth, int alpha)
{
    return IDEA(5) && depth <= 3 && node->estimate + 200 * depth <= alpha;
}

// Whether to pass, to see if the score stays above `beta` even so. With king and pawns alone,
// zugzwang is common.
INLINE bool pruning_allows_null_move(const ImprovedNode *node, int depth, int beta)
{
    return depth >= 3 - IDEA(29) && node->estimate >= beta && node->previous != NO_MOVE &&
           non_pawn_pieces(&node->position, node->position.side);
}

INLINE int pruning_null_move_depth(const ImprovedNode *node, int depth, int beta)
{
    return greater(depth - 4 - depth / (IDEA(6) ? 3 : 5) - lesser((node->estimate - beta) / 200, 2),
                   0);
}

// After `seen` moves, the quiet ones that are left are too late or too slow to matter.
INLINE bool pruning_ends_quiet_moves(const ImprovedNode *node, int seen, int depth,
                                     int reduced_depth, int alpha)
{
    int most = (4 + 3 * IDEA(25) + depth * depth) * (node->improving ? 2 : 1);
    int d = IDEA(8) ? reduced_depth : depth;
    return seen > most || (d <= SHALLOW && node->evaluation + (IDEA(26) ? 170 : 110) + 85 * d <= alpha);
}

// The move gives too much away, or has nearly always failed.
INLINE bool pruning_skips_move(const MovePicker *picker, Move move, int history, int depth,
                               int reduced_depth)
{
    const Position *position = &picker->node->position;
    if (depth > SHALLOW)
        return false;
    if (picker->stage == STAGE_BAD_CAPTURES)
        return !static_exchange_at_least(position, move, -90 * depth);
    int d = IDEA(8) ? reduced_depth : depth;
    return picker->stage == STAGE_QUIET_MOVES &&
           ((IDEA(9) && history < -4000 * depth) ||
            !static_exchange_at_least(position, move, (IDEA(30) ? -60 * d : -25 * d * d)));
}

// Four times the logarithm to base 2, in straight pieces between the powers of two.
INLINE int quarter_log2(int number)
{
    int whole = 31 - __builtin_clz((unsigned)number);
    return 4 * whole + (4 * number >> whole) - 4;
}

enum { PLY = 75 }; // reductions are summed in parts of a ply

// What a move loses just for being late.
INLINE int pruning_late_move_parts(int depth, int seen)
{
    return quarter_log2(depth) * quarter_log2(seen) + 2 * PLY / 3;
}

INLINE int pruning_reduction(const MovePicker *picker, int seen, int history, int depth, bool is_pv)
{
    const ImprovedNode *node = picker->node;
    if (depth < (IDEA(10) ? 2 : 3) || (!IDEA(10) && node->in_check) ||
        seen <= 2 + is_pv - IDEA(10) || picker->stage < STAGE_QUIET_MOVES)
        return 0;
    int parts = picker->stage == STAGE_BAD_CAPTURES ? PLY : pruning_late_move_parts(depth, seen);
    parts +=
        PLY * (!node->improving - is_pv - node[1].in_check + (IDEA(11) ? node->expects_cutoff : 0));
    parts -= PLY * history / (IDEA(27) ? 6000 : 10000) + (IDEA(28) ? PLY / 2 : 0);
    return clamp(parts / PLY, 0, depth - 2);
}

// A capture in quiescence that would not reach `alpha` even if it went unanswered.
INLINE bool pruning_delta(const ImprovedNode *node, Move move, int alpha)
{
    if (IDEA(12) && node->evaluation + 100 <= alpha &&
        !static_exchange_at_least(&node->position, move, 1))
        return true;
    return node->evaluation + material_gain(&node->position, move) * 5 / 4 + 150 <= alpha;
}

#endif
