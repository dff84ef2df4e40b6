// Pruning and reductions. Margins are in centipawns and grow with the depth left.
#include "engines/improved/pruning.h"

#include "engines/improved/static_exchange.h"
#include "engines/improved/terms.h"

enum {
    SHALLOW = 6, // the most plies left at which anything is dropped unsearched
    FUTILITY_PER_PLY = 85,
    FUTILITY_MARGIN = 110,
    DELTA_MARGIN = 180, // beyond what it takes
};

bool pruning_reverse_futility(const ImprovedNode *node, int depth, int beta)
{
    return depth <= SHALLOW &&
           node->evaluation - FUTILITY_PER_PLY * (depth - node->improving) >= beta;
}

// With king and pawns alone, zugzwang is common.
bool pruning_allows_null_move(const ImprovedNode *node, int depth, int beta)
{
    return depth >= 3 && node->evaluation >= beta && node->place.previous != NO_MOVE &&
           non_pawn_pieces(&node->position, node->position.side);
}

int pruning_null_move_depth(const ImprovedNode *node, int depth, int beta)
{
    return greater(depth - 4 - depth / 5 - lesser((node->evaluation - beta) / 200, 2), 0);
}

bool pruning_skips_move(const ImprovedNode *node, Move move, bool checks, int depth, int alpha)
{
    const Position *position = &node->position;
    if (depth > SHALLOW || checks || node->in_check || !non_pawn_pieces(position, position->side))
        return false;
    if (material_gain(position, move) > 0)
        return move_order_last_is_bad_capture(&node->picker) &&
               !static_exchange_at_least(position, move, -piece_value(PAWN) * depth);

    bool late = node->picker.tried > (4 + depth * depth) * (node->improving ? 2 : 1);
    bool futile = node->evaluation + FUTILITY_MARGIN + FUTILITY_PER_PLY * depth <= alpha;
    return late || futile || !static_exchange_at_least(position, move, -30 * depth * depth);
}

// Four times the logarithm to base 2, in straight pieces between the powers of two.
static int quarter_log2(int number)
{
    int whole = 31 - __builtin_clz((unsigned)number);
    return 4 * whole + (4 * number >> whole) - 4;
}

int pruning_late_move_reduction(const ImprovedNode *node, Move move, bool checks, int depth,
                                bool is_pv)
{
    if (depth < 3 || node->in_check || node->picker.tried <= (is_pv ? 3 : 2))
        return 0;
    if (material_gain(&node->position, move) > 0)
        return move_order_last_is_bad_capture(&node->picker) && !checks;

    int plies = (quarter_log2(depth) * quarter_log2(node->picker.tried) + 50) / 75;
    plies += !node->improving - is_pv - checks;
    plies -= move_order_last_history(&node->picker) * 3 / 2 / MAX_HISTORY;
    return greater(lesser(plies, depth - 2), 0);
}

bool pruning_delta(const ImprovedNode *node, Move move, int alpha)
{
    return node->evaluation + material_gain(&node->position, move) + DELTA_MARGIN <= alpha;
}
