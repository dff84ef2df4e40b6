// The wagers of the selective search. Margins are in centipawns and grow with the depth left.
#include "engines/improved/selection.h"

#include "engines/improved/terms.h"
#include "engines/improved/trade.h"

enum {
    SHALLOW = 6, // the most plies left at which anything is dropped unsearched
    SWING_PER_PLY = 85,
    QUIET_GAIN = 110,
    CAPTURE_GAIN = 180, // beyond what it takes
};

bool selection_is_safely_ahead(const Node *node, int depth, int beta)
{
    return depth <= SHALLOW && node->judgement - SWING_PER_PLY * (depth - node->improving) >= beta;
}

// With king and pawns alone, having to move is often what loses.
bool selection_may_pass(const Node *node, int depth, int beta)
{
    return depth >= 3 && node->judgement >= beta && node->place.previous != NO_MOVE &&
           officers(&node->position, node->position.side);
}

int selection_depth_after_pass(const Node *node, int depth, int beta)
{
    return greater(depth - 4 - depth / 5 - lesser((node->judgement - beta) / 200, 2), 0);
}

bool selection_skips(const Node *node, Move move, bool checks, int depth, int alpha)
{
    const Position *position = &node->position;
    if (depth > SHALLOW || checks || node->in_check || !officers(position, position->side))
        return false;
    if (trade_spoils(position, move) > 0)
        return order_gave_afterthought(&node->queue) &&
               !trade_nets(position, move, -trade_worth(PAWN) * depth);

    bool late = node->queue.tried > (4 + depth * depth) * (node->improving ? 2 : 1);
    bool futile = node->judgement + QUIET_GAIN + SWING_PER_PLY * depth <= alpha;
    return late || futile || !trade_nets(position, move, -30 * depth * depth);
}

// Four times the logarithm to base 2, in straight pieces between the powers of two.
static int quarter_doublings(int number)
{
    int whole = 31 - __builtin_clz((unsigned)number);
    return 4 * whole + (4 * number >> whole) - 4;
}

int selection_reduction(const Node *node, Move move, bool checks, int depth, bool open_window)
{
    if (depth < 3 || node->in_check || node->queue.tried <= (open_window ? 3 : 2))
        return 0;
    if (trade_spoils(&node->position, move) > 0)
        return order_gave_afterthought(&node->queue) && !checks;

    int plies = (quarter_doublings(depth) * quarter_doublings(node->queue.tried) + 50) / 75;
    plies += !node->improving - open_window - checks;
    plies -= order_gave_merit(&node->queue) * 3 / 2 / MOST_MERIT;
    return greater(lesser(plies, depth - 2), 0);
}

bool selection_is_too_little(const Node *node, Move move, int alpha)
{
    return node->judgement + trade_spoils(&node->position, move) + CAPTURE_GAIN <= alpha;
}
