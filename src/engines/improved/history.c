#include "engines/improved/history.h"

#include "engines/board/hash.h"
#include "engines/improved/static_exchange.h"

enum { CORRECTIONS = 3, HISTORY_PER_CENTIPAWN = 400 };

// The nearer a figure is to its limit, the less it moves that way, so it never passes it.
static void nudge(int16_t *figure, int change)
{
    *figure = (int16_t)(*figure + change - *figure * magnitude(change) / MAX_HISTORY);
}

static void nudge_quiet(History *history, const ImprovedNode *node, Move move, int change)
{
    int side = node->position.side, arrival = arrival_of(&node->position, move);
    nudge(&history->quiet[side][MOVE_FROM(move)][MOVE_TO(move)], change);
    if (!IDEA(0))
        return;
    nudge(&history->continuation[side][0][node->arrival][arrival], change);
    nudge(&history->continuation[side][1][node[-1].arrival][arrival], change);
}

static void nudge_capture(History *history, const Position *position, Move move, int change)
{
    int taken = kind_at(position, MOVE_TO(move));
    nudge(&history->capture[position->side][arrival_of(position, move)][taken], change);
}

void history_note_cutoff(History *history, ImprovedNode *node, const Move *tried, int count,
                         int depth)
{
    const Position *position = &node->position;
    Move best = tried[count - 1];
    bool best_is_quiet = is_quiet(position, best);
    if (best_is_quiet) {
        if (node->killers[0] != best) {
            node->killers[1] = node->killers[0];
            node->killers[0] = best;
        }
        history->counter_move[position->side][node->arrival] = best;
    }

    int bonus =
        IDEA(2) ? lesser(300 * depth - 200, 2400) : lesser(24 * depth * depth, MAX_HISTORY / 8);
    for (int i = 0; i < count; i++) {
        int change = tried[i] == best ? bonus : -bonus;
        if (!is_quiet(position, tried[i]))
            nudge_capture(history, position, tried[i], change);
        else if (best_is_quiet)
            nudge_quiet(history, node, tried[i], change);
    }
}

static unsigned slot_for(Bitboard first, Bitboard second)
{
    return scramble(first + second * 0x9E3779B97F4A7C15, 0xD1B54A32D192ED03) % CORRECTION_SLOTS;
}

static void find_corrections(History *history, const Position *position,
                             int16_t *found[CORRECTIONS])
{
    int16_t(*tables)[CORRECTION_SLOTS] = history->correction[position->side];
    Bitboard pawns = position->kinds[PAWN];
    found[0] = &tables[0][slot_for(pawns, pawns & position->sides[WHITE])];
    for (int side = WHITE; side <= BLACK; side++) {
        Bitboard pieces = position->sides[side] & ~pawns;
        found[1 + side] = &tables[1 + side][slot_for(pieces, pieces & straight_sliders(position))];
    }
}

int history_correction(History *history, const Position *position)
{
    if (!IDEA(3))
        return 0;
    int16_t *found[CORRECTIONS];
    find_corrections(history, position, found);
    return (*found[0] + *found[1] + *found[2]) / (IDEA(32) ? 200 : HISTORY_PER_CENTIPAWN);
}

void history_note_error(History *history, const Position *position, int error, int depth)
{
    if (!IDEA(3))
        return;
    int16_t *found[CORRECTIONS];
    find_corrections(history, position, found);
    for (int i = 0; i < CORRECTIONS; i++)
        nudge(found[i], clamp(4 * error * depth, -MAX_HISTORY / 4, MAX_HISTORY / 4));
}
