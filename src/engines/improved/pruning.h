// Pruning and reductions: which lines are cut short, and by how much. Every rule here saves much
// time and is now and then wrong; none of them can make up a mate that is not there. Margins are in
// centipawns and grow with the depth left.
#ifndef ENGINES_IMPROVED_PRUNING_H
#define ENGINES_IMPROVED_PRUNING_H

#include "engines/improved/move_order.h"
#include "engines/improved/static_exchange.h"

enum {
    SHALLOW = 8, // the most plies left at which anything is dropped unsearched
    FUTILITY_PER_PLY = 85,
    FUTILITY_MARGIN = 110,
    RAZOR_DEPTH = 3,
    RAZOR_PER_PLY = 200,
    DELTA_MARGIN = 150,       // beyond what it takes
    HISTORY_PER_PLY = 5000,   // of reduction
    HOPELESS_HISTORY = -2000, // for each ply left
};

// The side to move is so far above `beta` that the plies left will not bring it down.
INLINE bool pruning_reverse_futility(const ImprovedNode *node, int depth, int beta)
{
    return depth <= SHALLOW &&
           node->evaluation - FUTILITY_PER_PLY * (depth - node->improving) >= beta;
}

// It is so far below `alpha` that only a capture is likely to help.
INLINE bool pruning_razors(const ImprovedNode *node, int depth, int alpha)
{
    return depth <= RAZOR_DEPTH && node->evaluation + RAZOR_PER_PLY * depth <= alpha;
}

// Whether to pass, to see if the score stays above `beta` even so. With king and pawns alone,
// zugzwang is common.
INLINE bool pruning_allows_null_move(const ImprovedNode *node, int depth, int beta)
{
    return depth >= 2 && node->evaluation >= beta && node->previous != NO_MOVE &&
           non_pawn_pieces(&node->position, node->position.side);
}

INLINE int pruning_null_move_depth(const ImprovedNode *node, int depth, int beta)
{
    return depth - 4 - depth / 3 - lesser((node->evaluation - beta) / 200, 2);
}

// Four times the logarithm to base 2, in straight pieces between the powers of two.
INLINE int quarter_log2(int number)
{
    int whole = 31 - __builtin_clz((unsigned)number);
    return 4 * whole + (4 * number >> whole) - 4;
}

enum { PLY = 75 }; // reductions are summed in parts of a ply

// What a quiet move loses just for being the last of so many `seen`.
INLINE int lateness(int depth, int seen)
{
    return quarter_log2(depth) * quarter_log2(seen) + 2 * PLY / 3;
}

INLINE int reduced_depth(int depth, int seen)
{
    return greater(depth - lateness(depth, seen) / PLY, 0);
}

// The quiet moves from here on are too late or too slow to matter, unless they check.
INLINE bool pruning_ends_quiet_moves(const ImprovedNode *node, int seen, int depth, int alpha)
{
    int left = reduced_depth(depth, seen);
    return seen > (4 + depth * depth) * (node->improving ? 2 : 1) ||
           (left <= SHALLOW &&
            node->evaluation + FUTILITY_MARGIN + FUTILITY_PER_PLY * left <= alpha);
}

// The move that the picker last gave out gives too much away, or has nearly always failed.
INLINE bool pruning_skips_move(const MovePicker *picker, Move move, int seen, int depth)
{
    const Position *position = &picker->node->position;
    if (depth > SHALLOW || picker->stage < STAGE_QUIET_MOVES)
        return false;
    if (picker->stage == STAGE_BAD_CAPTURES)
        return !static_exchange_at_least(position, move, -90 * depth);
    int left = reduced_depth(depth, seen);
    return history_of(picker->history, position, move) < HOPELESS_HISTORY * depth ||
           !static_exchange_at_least(position, move, -25 * left * left);
}

// For the same move, once it is made.
INLINE int pruning_reduction(const MovePicker *picker, Move move, int seen, int depth, bool is_pv)
{
    const ImprovedNode *node = picker->node;
    if (depth < 3 || seen <= 1 + is_pv || picker->stage < STAGE_QUIET_MOVES)
        return 0;
    int parts = PLY * (!node->improving - is_pv - node[1].in_check);
    if (picker->stage == STAGE_BAD_CAPTURES)
        parts += PLY;
    else
        parts += lateness(depth, seen) -
                 PLY * history_of(picker->history, &node->position, move) / HISTORY_PER_PLY;
    return clamp(parts / PLY, 0, depth - 2);
}

// A capture in quiescence that would not reach `alpha` even if it went unanswered.
INLINE bool pruning_delta(const ImprovedNode *node, Move move, int alpha)
{
    return node->evaluation + material_gain(&node->position, move) * 5 / 4 + DELTA_MARGIN <= alpha;
}

#endif
