#include "engines/improved/move_order.h"

#include "engines/improved/static_exchange.h"

enum { COUNTER_MOVE = MAX_HISTORY + 1, SECOND_KILLER, FIRST_KILLER };

void move_order_start(MovePicker *picker, const History *history, const ImprovedNode *node,
                      Move table_move, bool forcing_only)
{
    const Position *position = &node->position;
    bool is_wanted = table_move != NO_MOVE && !(forcing_only && is_quiet(position, table_move));
    picker->node = node;
    picker->history = history;
    picker->table_move =
        is_wanted && position_is_legal(position, table_move) ? table_move : NO_MOVE;
    picker->forcing_only = forcing_only;
    picker->checks_only = false;
    picker->stage = STAGE_TABLE_MOVE;
}

static void list_captures(MovePicker *picker)
{
    const Position *position = &picker->node->position;
    position_forcing_moves(position, &picker->list);
    for (int i = 0; i < picker->list.count; i++) {
        Move move = picker->list.moves[i];
        picker->scores[i] = material_gain(position, move) - kind_at(position, MOVE_FROM(move));
    }
    picker->next = picker->bad_captures = 0;
}

bool gives_direct_check(const Position *position, Move move)
{
    return checking_squares(position, kind_at(position, MOVE_FROM(move))) & BIT(MOVE_TO(move));
}

static void keep_only_checks(MovePicker *picker, bool are_scored)
{
    const Position *position = &picker->node->position;
    Bitboard near = checking_squares(position, QUEEN) | checking_squares(position, KNIGHT);
    int kept = picker->next;
    for (int i = kept; i < picker->list.count; i++) {
        Move move = picker->list.moves[i];
        if (near & BIT(MOVE_TO(move)) && gives_direct_check(position, move)) {
            picker->scores[kept] = are_scored ? picker->scores[i] : 0;
            picker->list.moves[kept++] = move;
        }
    }
    picker->list.count = kept;
}

void move_order_skip_quiet_moves(MovePicker *picker)
{
    if (!picker->checks_only && picker->stage == STAGE_QUIET_MOVES)
        keep_only_checks(picker, true);
    picker->checks_only = true;
}

static void list_quiet_moves(MovePicker *picker)
{
    const ImprovedNode *node = picker->node;
    Move counter_move = history_counter_move(picker->history, node);
    position_add_quiet_moves(&node->position, &picker->list);
    if (picker->checks_only)
        keep_only_checks(picker, false);
    for (int i = picker->next; i < picker->list.count; i++) {
        Move move = picker->list.moves[i];
        picker->scores[i] = move == node->killers[0]   ? FIRST_KILLER
                            : move == node->killers[1] ? SECOND_KILLER
                            : move == counter_move
                                ? COUNTER_MOVE
                                : history_of(picker->history, &node->position, move);
    }
}

// The best-scored move left in the list, other than the table move.
static Move take_best(MovePicker *picker)
{
    while (picker->next < picker->list.count) {
        int first = picker->next++, best = first, best_score = picker->scores[first];
        for (int i = first + 1; i < picker->list.count; i++) {
            best = picker->scores[i] > best_score ? i : best;
            best_score = greater(best_score, picker->scores[i]);
        }
        Move move = picker->list.moves[best];
        picker->list.moves[best] = picker->list.moves[first];
        picker->scores[best] = picker->scores[first];
        if (move != picker->table_move)
            return move;
    }
    return NO_MOVE;
}

static Move take_good_capture(MovePicker *picker)
{
    for (Move move; (move = take_best(picker)) != NO_MOVE;) {
        bool under_promotes = MOVE_PROMOTION(move) != NO_PIECE && MOVE_PROMOTION(move) != QUEEN;
        if (!under_promotes && static_exchange_at_least(&picker->node->position, move, 0))
            return move;
        picker->list.moves[picker->bad_captures++] = move;
    }
    return NO_MOVE;
}

Move move_order_next(MovePicker *picker)
{
    Move move;
    if (picker->stage == STAGE_TABLE_MOVE) {
        picker->stage++;
        if (picker->table_move != NO_MOVE)
            return picker->table_move;
    }
    if (picker->stage == STAGE_LIST_CAPTURES) {
        list_captures(picker);
        picker->stage++;
    }
    if (picker->stage == STAGE_GOOD_CAPTURES) {
        if ((move = take_good_capture(picker)) != NO_MOVE || picker->forcing_only)
            return move;
        list_quiet_moves(picker);
        picker->stage++;
    }
    if (picker->stage == STAGE_QUIET_MOVES) {
        if ((move = take_best(picker)) != NO_MOVE)
            return move;
        picker->next = 0;
        picker->stage++;
    }
    return picker->next < picker->bad_captures ? picker->list.moves[picker->next++] : NO_MOVE;
}
