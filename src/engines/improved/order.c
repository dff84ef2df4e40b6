// Move ordering. Most nodes cut off after a move or two, so the best is picked each time rather
// than all sorted.
#include "engines/improved/order.h"

#include "engines/board/moves.h"
#include "engines/improved/trade.h"

// Far enough apart that nothing added to one reaches the next.
enum {
    AFTERTHOUGHT = -100000,
    ANSWER = 100000,
    SECOND_KILLER,
    FIRST_KILLER,
    CAPTURE = 200000,
    FAVOURITE = 300000,
};

static int promise_of_capture(const Position *position, Move move, int spoils)
{
    bool under_promotes = MOVE_PROMOTION(move) != NO_PIECE && MOVE_PROMOTION(move) != QUEEN;
    bool sound = !under_promotes && trade_nets(position, move, 0);
    return (sound ? CAPTURE : AFTERTHOUGHT) + spoils - kind_at(position, MOVE_FROM(move));
}

void order_rank(Queue *queue, const Experience *experience, const Position *position, Place place,
                Move favourite)
{
    int side = position->side;
    const Move *killers = experience->killers[place.ply];
    Move answer = experience->answers[side][MOVE_FROM(place.previous)][MOVE_TO(place.previous)];

    for (int i = 0; i < queue->list.count; i++) {
        Move move = queue->list.moves[i];
        int spoils = trade_spoils(position, move);
        if (move == favourite)
            queue->promise[i] = FAVOURITE;
        else if (spoils > 0)
            queue->promise[i] = promise_of_capture(position, move, spoils);
        else if (move == killers[0])
            queue->promise[i] = FIRST_KILLER;
        else if (move == killers[1])
            queue->promise[i] = SECOND_KILLER;
        else if (move == answer)
            queue->promise[i] = ANSWER;
        else
            queue->promise[i] = experience->merit[side][MOVE_FROM(move)][MOVE_TO(move)];
    }
    queue->tried = 0;
}

Move order_next(Queue *queue)
{
    int next = queue->tried;
    if (next == queue->list.count)
        return NO_MOVE;
    int best = next;
    for (int i = next + 1; i < queue->list.count; i++) {
        if (queue->promise[i] > queue->promise[best])
            best = i;
    }
    Move move = queue->list.moves[best];
    int promise = queue->promise[best];
    queue->list.moves[best] = queue->list.moves[next];
    queue->promise[best] = queue->promise[next];
    queue->list.moves[next] = move;
    queue->promise[next] = promise;
    queue->tried++;
    return move;
}

bool order_gave_afterthought(const Queue *queue)
{
    return queue->promise[queue->tried - 1] < -MOST_MERIT;
}

int order_gave_merit(const Queue *queue)
{
    return greater(lesser(queue->promise[queue->tried - 1], MOST_MERIT), -MOST_MERIT);
}

// The nearer a merit is to its limit, the less it moves that way, so it never passes it.
static void adjust_merit(Experience *experience, int side, Move move, int change)
{
    int16_t *merit = &experience->merit[side][MOVE_FROM(move)][MOVE_TO(move)];
    *merit = (int16_t)(*merit + change - *merit * magnitude(change) / MOST_MERIT);
}

void order_learn(Experience *experience, const Queue *queue, const Position *position, Place place,
                 int depth)
{
    int side = position->side;
    Move move = queue->list.moves[queue->tried - 1];
    if (trade_spoils(position, move) > 0)
        return;

    Move *killers = experience->killers[place.ply];
    if (killers[0] != move) {
        killers[1] = killers[0];
        killers[0] = move;
    }
    experience->answers[side][MOVE_FROM(place.previous)][MOVE_TO(place.previous)] = move;

    int change = lesser(24 * depth * depth, MOST_MERIT / 8);
    adjust_merit(experience, side, move, change);
    for (int i = 0; i < queue->tried - 1; i++) {
        if (trade_spoils(position, queue->list.moves[i]) == 0)
            adjust_merit(experience, side, queue->list.moves[i], -change);
    }
}
