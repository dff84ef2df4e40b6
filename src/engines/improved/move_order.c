// Move ordering. Most nodes cut off after a move or two, so the best is picked each time rather
// than all sorted.
#include "engines/improved/move_order.h"

#include "engines/board/moves.h"
#include "engines/improved/static_exchange.h"

// Far enough apart that nothing added to one reaches the next.
enum {
    BAD_CAPTURE = -100000,
    COUNTER_MOVE = 100000,
    SECOND_KILLER,
    FIRST_KILLER,
    GOOD_CAPTURE = 200000,
    TABLE_MOVE = 300000,
};

static int score_capture(const Position *position, Move move, int gain)
{
    bool under_promotes = MOVE_PROMOTION(move) != NO_PIECE && MOVE_PROMOTION(move) != QUEEN;
    bool is_good = !under_promotes && static_exchange_at_least(position, move, 0);
    return (is_good ? GOOD_CAPTURE : BAD_CAPTURE) + gain - kind_at(position, MOVE_FROM(move));
}

void move_order_score(MovePicker *picker, const MoveHistory *history, const Position *position,
                      Place place, Move table_move)
{
    int side = position->side;
    const Move *killers = history->killers[place.ply];
    Move counter_move =
        history->counter_moves[side][MOVE_FROM(place.previous)][MOVE_TO(place.previous)];

    for (int i = 0; i < picker->list.count; i++) {
        Move move = picker->list.moves[i];
        int gain = material_gain(position, move);
        if (move == table_move)
            picker->scores[i] = TABLE_MOVE;
        else if (gain > 0)
            picker->scores[i] = score_capture(position, move, gain);
        else if (move == killers[0])
            picker->scores[i] = FIRST_KILLER;
        else if (move == killers[1])
            picker->scores[i] = SECOND_KILLER;
        else if (move == counter_move)
            picker->scores[i] = COUNTER_MOVE;
        else
            picker->scores[i] = history->scores[side][MOVE_FROM(move)][MOVE_TO(move)];
    }
    picker->tried = 0;
}

Move move_order_next(MovePicker *picker)
{
    int next = picker->tried;
    if (next == picker->list.count)
        return NO_MOVE;
    int best = next;
    for (int i = next + 1; i < picker->list.count; i++) {
        if (picker->scores[i] > picker->scores[best])
            best = i;
    }
    Move move = picker->list.moves[best];
    int score = picker->scores[best];
    picker->list.moves[best] = picker->list.moves[next];
    picker->scores[best] = picker->scores[next];
    picker->list.moves[next] = move;
    picker->scores[next] = score;
    picker->tried++;
    return move;
}

bool move_order_last_is_bad_capture(const MovePicker *picker)
{
    return picker->scores[picker->tried - 1] < -MAX_HISTORY;
}

int move_order_last_history(const MovePicker *picker)
{
    return greater(lesser(picker->scores[picker->tried - 1], MAX_HISTORY), -MAX_HISTORY);
}

// The nearer a history score is to its limit, the less it moves that way, so it never passes it.
static void update_history(MoveHistory *history, int side, Move move, int change)
{
    int16_t *score = &history->scores[side][MOVE_FROM(move)][MOVE_TO(move)];
    *score = (int16_t)(*score + change - *score * magnitude(change) / MAX_HISTORY);
}

void move_order_note_cutoff(MoveHistory *history, const MovePicker *picker,
                            const Position *position, Place place, int depth)
{
    int side = position->side;
    Move move = picker->list.moves[picker->tried - 1];
    if (material_gain(position, move) > 0)
        return;

    Move *killers = history->killers[place.ply];
    if (killers[0] != move) {
        killers[1] = killers[0];
        killers[0] = move;
    }
    history->counter_moves[side][MOVE_FROM(place.previous)][MOVE_TO(place.previous)] = move;

    int change = lesser(24 * depth * depth, MAX_HISTORY / 8);
    update_history(history, side, move, change);
    for (int i = 0; i < picker->tried - 1; i++) {
        if (material_gain(position, picker->list.moves[i]) == 0)
            update_history(history, side, picker->list.moves[i], -change);
    }
}
